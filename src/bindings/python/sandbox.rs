//! What marking needs from the extension: Landlock on Linux, and seeds that repeat.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use super::convert::NEXT_SEED;

/// The version of Landlock that this system enforces, or 0 if it has none.
#[pyfunction]
pub fn landlock_version() -> u32 {
    if !cfg!(target_os = "linux") {
        return 0;
    }
    // A restriction holds only for its own thread, so a spare thread can try it.
    let trial = std::thread::spawn(|| restrict(&[], &[], &[]));
    trial.join().ok().and_then(Result::ok).unwrap_or(0)
}

/// Confines this thread, and all that it starts later, to these paths. It may then use no network,
/// run no program and signal no other process. Where there is no Landlock, this does nothing.
#[pyfunction]
pub fn restrict_with_landlock(
    readable: Vec<PathBuf>,
    listable: Vec<PathBuf>,
    writable: Vec<PathBuf>,
) -> PyResult<()> {
    restrict(&readable, &listable, &writable)
        .map_err(|cause| PyOSError::new_err(cause.to_string()))?;
    Ok(())
}

/// Makes games that are given no seed take `first`, then `first + 1` and so on. 0 undoes that.
#[pyfunction]
pub fn repeat_seeds(first: u32) {
    NEXT_SEED.store(first, Ordering::Relaxed);
}

/// Returns the version of Landlock that is now in force.
#[cfg(target_os = "linux")]
fn restrict(
    readable: &[PathBuf],
    listable: &[PathBuf],
    writable: &[PathBuf],
) -> Result<u32, landlock::RulesetError> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr,
        Scope, path_beneath_rules,
    };

    // On an older kernel, the crate leaves out whatever that kernel cannot enforce.
    let abi = ABI::V10;
    let forbidden = AccessFs::Execute | AccessFs::MakeChar | AccessFs::MakeBlock;
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(abi))?
        .handle_access(AccessNet::from_all(abi))?
        .scope(Scope::from_all(abi))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::ReadFile | AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(listable, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(abi) & !forbidden))?
        .restrict_self()?;
    Ok(match status.landlock {
        LandlockStatus::Available { effective_abi, .. } => effective_abi as u32,
        _ => 0,
    })
}

#[cfg(not(target_os = "linux"))]
fn restrict(_: &[PathBuf], _: &[PathBuf], _: &[PathBuf]) -> Result<u32, std::convert::Infallible> {
    Ok(0)
}
