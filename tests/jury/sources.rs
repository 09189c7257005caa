//! Right solutions as pupils write them: to phrope in Python, and to balls in the other languages.

pub const C_SOURCE: &str = r#"#include <stdio.h>
#include <math.h>
char a[1001], b[1001];
inline int larger(int x, int y) { return x > y ? x : y; }
main() {
    int table[1733][1733] = {0}, i, j, new;
#ifndef ONLINE_JUDGE
    freopen("balls.in", "r", stdin);
#endif
    scanf("%s %s", a, b);
    for (i = 0; a[i]; i++)
        for (j = 0; b[j]; j++)
            table[i + 1][j + 1] = a[i] == b[j] ? table[i][j] + 1 : larger(table[i][j + 1], table[i + 1][j]);
    new = table[strlen(a)][j];
    printf("%d\n", (int)sqrt(new * new));
}
"#;

const CPP_SOURCE: &str = r#"#include <bits/stdc++.h>
using namespace std;
char a[1002], b[1002];
int table[1001][1001];
int main() {
    READ;
    int n = strlen(a + 1), m = strlen(b + 1);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            table[i][j] = MAX({table[i - 1][j], table[i][j - 1], table[i - 1][j - 1] + (a[i] == b[j])});
    cout << __gcd(table[n][m], 0) << endl;
}
"#;

pub const PASCAL_SOURCE: &str =
    "var a, b: ansistring; table: array[0..999, 0..999] of integer; i, j: integer;
function larger(x, y: integer): integer;
begin if x > y then result := x else result := y end;
begin
  readln(a); readln(b);
  for i := 1 to length(a) do
    for j := 1 to length(b) do
      if a[i] = b[j] then table[i, j] := table[i - 1, j - 1] + 1
      else table[i, j] := larger(table[i - 1, j], table[i, j - 1]);
  writeln(table[length(a), length(b)])
end.
";

pub const RUST_SOURCE: &str = r#"static mut ROW: Vec<u16> = Vec::new();
fn main() {
    let rows: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let [balls, baskets]: [String; 2] = rows.try_into().unwrap();
    unsafe {
        ROW.resize(baskets.len() + 1, 0);
        for ball in balls.bytes() {
            let mut diagonal = 0;
            for (j, basket) in baskets.bytes().enumerate() {
                let cell = ROW[j].max(ROW[j + 1]).max(diagonal + u16::from(ball == basket));
                diagonal = std::mem::replace(&mut ROW[j + 1], cell);
            }
        }
        println!("{}", ROW[baskets.len()]);
    }
}
"#;

pub const JAVA_SOURCE: &str = r#"package school.tasks;
import java.io.*;
// public class Decoy { public static void main(String[] args) {} }
class Reader { static BufferedReader input = new BufferedReader(new InputStreamReader(System.in)); }
public class Main {
    public static void main(String[] args) throws IOException {
        String a = Reader.input.readLine(), b = Reader.input.readLine();
        int[][] table = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i < a.length(); i++)
            for (int j = 0; j < b.length(); j++)
                table[i + 1][j + 1] = a.charAt(i) == b.charAt(j)
                    ? table[i][j] + 1 : Math.max(table[i][j + 1], table[i + 1][j]);
        System.out.println(table[a.length()][b.length()]);
    }
}
"#;

pub const PYTHON_SOURCE: &str = include_str!("../../src/testing/phrope.py");

/// `read` reads both rows, and `max` names a function of an initializer list.
pub fn format_cpp_source(read: &str, max: &str) -> String {
    CPP_SOURCE.replace("READ", read).replace("MAX", max)
}

/// The global needs a standard before C++17, and the lambda one after C++11.
pub fn format_cpp14_source() -> String {
    let read = "cin >> a + 1 >> b + 1; size = [](auto value) { return value; }(0)";
    format_cpp_source(read, "max").replace("int main", "int size;\nint main")
}

/// The verdict of balls on a program that prints 5. It shows quickly that the program was built, and
/// ran as it should on the first sample.
pub const PRINTED_FIVE: &str = "wrong answer on sample 2: expected '9', found '5'";

/// For each language, a file name and a program that prints 5.
pub const FIVE_PRINTERS: [(&str, &str); 6] = [
    ("five.c", "#include <stdio.h>\nint main() { puts(\"5\"); }"),
    ("five.cpp", "#include <iostream>\nint main() { std::cout << 5; }"),
    ("five.pas", "begin writeln(5) end."),
    ("five.rs", "fn main() { println!(\"5\"); }"),
    (
        "five.java",
        "class Five { public static void main(String[] a) { System.out.printf(\"%d\", 5); } }",
    ),
    ("five.py", "print(5)"),
];
