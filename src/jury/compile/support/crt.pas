{ Stands in for the crt unit, which reads the keyboard and writes to the screen in place of stdin
  and stdout. Here a key is always ready, and nothing prints or waits. }
unit crt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7;
  DarkGray = 8; LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13;
  Yellow = 14; White = 15; Blink = 128;
  BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; Mono = 7; Font8x8 = 256; C40 = CO40; C80 = CO80;

var
  CheckBreak, CheckEOF, CheckSnow, DirectVideo: boolean;
  LastMode, WindMin, WindMax: word;
  TextAttr: byte;

function ReadKey: char;
function KeyPressed: boolean;
function WhereX: byte;
function WhereY: byte;
procedure AssignCrt(var f: text);
procedure ClrEol;
procedure ClrScr;
procedure CursorBig;
procedure CursorOff;
procedure CursorOn;
procedure Delay(milliseconds: longint);
procedure DelLine;
procedure GotoXY(x, y: longint);
procedure HighVideo;
procedure InsLine;
procedure LowVideo;
procedure NormVideo;
procedure NoSound;
procedure Sound(hertz: longint);
procedure TextBackground(colour: longint);
procedure TextColor(colour: longint);
procedure TextMode(mode: longint);
procedure Window(left, top, right, bottom: longint);

implementation

function ReadKey: char; begin ReadKey := #13 end;
function KeyPressed: boolean; begin KeyPressed := true end;
function WhereX: byte; begin WhereX := 1 end;
function WhereY: byte; begin WhereY := 1 end;
procedure AssignCrt(var f: text); begin Assign(f, '') end;
procedure ClrEol; begin end;
procedure ClrScr; begin end;
procedure CursorBig; begin end;
procedure CursorOff; begin end;
procedure CursorOn; begin end;
procedure Delay(milliseconds: longint); begin end;
procedure DelLine; begin end;
procedure GotoXY(x, y: longint); begin end;
procedure HighVideo; begin end;
procedure InsLine; begin end;
procedure LowVideo; begin end;
procedure NormVideo; begin end;
procedure NoSound; begin end;
procedure Sound(hertz: longint); begin end;
procedure TextBackground(colour: longint); begin end;
procedure TextColor(colour: longint); begin end;
procedure TextMode(mode: longint); begin end;
procedure Window(left, top, right, bottom: longint); begin end;

end.
