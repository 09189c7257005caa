//! A program on a real pseudo-terminal.

use super::{Outcome, TIMEOUT};
use nix::fcntl::{FcntlArg, FdFlag, fcntl};
use std::fs::File;
use std::io::{Read, Write};
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};

pub struct Terminal {
    input: File,
    output_chunks: Receiver<Vec<u8>>,
    unread: String,
    child: Child,
}

impl Terminal {
    /// `redirect` may take some of the three streams off the terminal again.
    pub fn start(mut command: Command, redirect: impl FnOnce(&mut Command)) -> Self {
        let pty = nix::pty::openpty(None, None).unwrap();
        for end in [&pty.master, &pty.slave] {
            fcntl(end, FcntlArg::F_SETFD(FdFlag::FD_CLOEXEC)).unwrap();
        }
        let slave = || pty.slave.try_clone().unwrap();
        redirect(command.stdin(slave()).stdout(slave()).stderr(slave()));
        let child = command.spawn().unwrap();

        let input = File::from(pty.master);
        let mut output = input.try_clone().unwrap();
        let (sender, output_chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Terminal { input, output_chunks, unread: String::new(), child }
    }

    pub fn write_input(&mut self, text: &str) {
        self.input.write_all(text.as_bytes()).unwrap();
    }

    /// What the screen shows next, up to the end of `text`. That includes the echo of typing.
    #[track_caller]
    pub fn read_until(&mut self, text: &str) -> String {
        loop {
            if let Some(offset) = self.unread.find(text) {
                return self.unread.drain(..offset + text.len()).collect();
            }
            let Ok(bytes) = self.output_chunks.recv_timeout(TIMEOUT) else {
                panic!("no {text:?} in {:?}", self.unread)
            };
            self.unread += &String::from_utf8_lossy(&bytes).replace('\r', "");
        }
    }

    /// The terminal stays open meanwhile.
    pub fn finish(self) -> Outcome {
        Outcome::wait_for(self.child)
    }
}
