//! Job objects and Ctrl-C.

use std::io;
use std::process::{self, Child, Command};

use win32job::{ExtendedLimitInfo, Job};

/// Ctrl-C.
#[derive(Clone, Copy)]
pub struct Signal;

/// A program and all that it starts. They share their keeper's job, and so end when it does.
#[derive(Clone, Copy)]
pub struct Group;

impl Group {
    pub fn end(self) {}
}

pub fn lead_group(_: &mut Command) {}

pub fn spawn_kept(command: &mut Command) -> io::Result<(Child, Group)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // The handle stays open for as long as the keeper lives.
    job.into_handle();
    Ok((command.spawn()?, Group))
}

pub fn peak_memory() -> Option<u64> {
    None
}

pub fn on_signal(hear: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || hear(Signal)).map_err(io::Error::other)
}

pub fn die_of(_: Signal) -> ! {
    const CONTROL_C_EXIT: u32 = 0xC000_013A;
    process::exit(CONTROL_C_EXIT.cast_signed())
}
