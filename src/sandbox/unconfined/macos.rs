//! What a running process has used on macOS, which enforces no limit on memory itself.

use std::mem::MaybeUninit;
use std::time::Duration;

use super::Usage;
use crate::sandbox::ByteSize;

/// With the time of the children that it has waited for. None once it has ended.
#[allow(deprecated, reason = "libc points to another crate for the one Mach call")]
pub fn usage(pid: u32) -> Option<Usage> {
    let (mut used, mut tick) =
        (MaybeUninit::<libc::rusage_info_v2>::zeroed(), libc::mach_timebase_info { numer: 1, denom: 1 });
    // SAFETY: each call writes one structure of the type that it is given, and zeros are valid in both.
    let used = unsafe {
        libc::mach_timebase_info(&mut tick);
        (libc::proc_pid_rusage(pid as i32, libc::RUSAGE_INFO_V2, used.as_mut_ptr().cast()) == 0)
            .then(|| used.assume_init())?
    };
    let ticks = used.ri_user_time + used.ri_system_time + used.ri_child_user_time + used.ri_child_system_time;
    Some(Usage { cpu: Duration::from_nanos(ticks) * tick.numer / tick.denom, memory: ByteSize(used.ri_phys_footprint) })
}
