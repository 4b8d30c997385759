//! Starting a program so that it can be ended together with whatever it starts, as a wrapper script does.

#[cfg(unix)]
mod unix {
    use std::ffi::OsStr;
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// A process group.
    pub struct Family(Child);

    impl Family {
        pub fn command(program: &OsStr) -> Command {
            Command::new(program)
        }

        pub fn spawn(mut command: Command) -> io::Result<Family> {
            command.process_group(0).spawn().map(Family)
        }

        pub fn take_streams(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
            Some((self.0.stdin.take()?, self.0.stdout.take()?, self.0.stderr.take()?))
        }

        /// That of the first process, if it has ended.
        pub fn status(&mut self) -> Option<ExitStatus> {
            self.0.try_wait().ok()?
        }

        /// Each step fails only for a process that is already gone.
        pub fn kill(&mut self) {
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
            let _ = self.0.kill();
            let _ = self.0.wait();
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::ffi::OsStr;
    use std::io;
    use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};

    /// A job object.
    pub struct Family(Box<dyn ChildWrapper>);

    impl Family {
        /// `Command` alone finds only an `.exe`, and `npx` is a `.cmd`.
        pub fn command(program: &OsStr) -> Command {
            which::which(program).map_or_else(|_| Command::new(program), Command::new)
        }

        pub fn spawn(command: Command) -> io::Result<Family> {
            CommandWrap::from(command).wrap(JobObject).spawn().map(Family)
        }

        pub fn take_streams(&mut self) -> Option<(ChildStdin, ChildStdout, ChildStderr)> {
            Some((self.0.stdin().take()?, self.0.stdout().take()?, self.0.stderr().take()?))
        }

        /// That of the first process, if it has ended.
        pub fn status(&mut self) -> Option<ExitStatus> {
            self.0.inner_mut().try_wait().ok()?
        }

        /// Each step fails only for a process that is already gone. Waiting on the whole job could last for ever.
        pub fn kill(&mut self) {
            let _ = self.0.start_kill();
            let _ = self.0.inner_mut().wait();
        }
    }
}

#[cfg(unix)]
pub use unix::Family;
#[cfg(windows)]
pub use windows::Family;
