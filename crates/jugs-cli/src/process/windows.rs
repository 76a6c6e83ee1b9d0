//! Job objects and Ctrl-C.

use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{self, Child, Command};
use std::time::Duration;
use std::{io, ptr};

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Accounts, JobObjectBasicAccountingInformation,
    QueryInformationJobObject,
};
use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

/// Ctrl-C.
#[derive(Clone, Copy)]
pub struct Signal;

/// A program and all that it starts.
///
/// They are in two jobs. The outer one is their supervisor's, so they end however it does. The inner
/// one lets the supervisor end them and live on.
pub struct ProcessGroup {
    inner_job: Option<Job>,
    /// The CPU time of the outer job before the program started.
    earlier: Duration,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command, _: Duration) -> io::Result<(Child, Self)> {
        let outer_job = new_job()?;
        outer_job.assign_current_process()?;
        // The handle stays open for as long as the supervisor lives.
        outer_job.into_handle();

        let inner_job = new_job()?;
        let earlier = job_cpu_time();
        let child = command.spawn()?;
        // This fails if the program has already ended. What the inner job misses, the outer ends.
        let _ = inner_job.assign_process(child.as_raw_handle() as isize);
        Ok((child, Self { inner_job: Some(inner_job), earlier }))
    }

    pub fn cpu_time(&self) -> Duration {
        job_cpu_time().saturating_sub(self.earlier)
    }

    pub fn end(&mut self) {
        self.inner_job = None;
    }
}

/// A job whose processes end when it is dropped.
fn new_job() -> io::Result<Job> {
    Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
}

/// The CPU time of all the processes in this one's job, running or ended.
#[allow(unsafe_code, reason = "no safe call reads a job's CPU time")]
fn job_cpu_time() -> Duration {
    let mut accounts = Accounts::default();
    // SAFETY: the pointer and the size are those of the structure that this class of information
    // fills. A null handle stands for the caller's own job, and the last pointer is optional.
    unsafe {
        QueryInformationJobObject(
            ptr::null_mut(),
            JobObjectBasicAccountingInformation,
            (&raw mut accounts).cast(),
            size_of::<Accounts>() as u32,
            ptr::null_mut(),
        );
    }
    Duration::from_nanos(100 * (accounts.TotalUserTime + accounts.TotalKernelTime).cast_unsigned())
}

/// Keeps Ctrl-C away from a process and its children. A console sends it to all others that share it.
pub fn lead_group(command: &mut Command) {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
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
