//! Hearing Ctrl-C during work that cannot stop half-way.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::prelude::*;

use crate::{Error, Result};

/// A text shorter than this is read before anyone could grow impatient.
const SHORT_BYTES: usize = 200_000;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// As much as the main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// Reads a text, in a thread if it is long.
pub fn reading<Text: AsRef<[u8]> + Send + 'static, T: Send + 'static>(
    py: Python<'_>,
    text: Text,
    read: impl FnOnce(Text) -> Result<T> + Send + 'static,
) -> Result<T> {
    if text.as_ref().len() < SHORT_BYTES { read(text) } else { in_thread(py, |_| read(text)) }
}

/// After Ctrl-C the flag that `work` is given is set, and it is left to end unheeded.
pub fn in_thread<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&AtomicBool) -> Result<T> + Send + 'static,
) -> Result<T> {
    let is_abandoned = Arc::new(AtomicBool::new(false));
    if cfg!(target_family = "wasm") {
        return work(&is_abandoned);
    }
    let ((sender, receiver), flag) = (mpsc::channel(), is_abandoned.clone());
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread
        .spawn(move || sender.send(work(&flag)).is_ok())
        .map_err(|it| Error::Invalid(it.to_string()))?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(BETWEEN_LOOKS) {
                Err(RecvTimeoutError::Timeout)
                    if Python::attach(|py| py.check_signals()).is_ok() => {}
                Err(RecvTimeoutError::Timeout) => {
                    is_abandoned.store(true, Ordering::Relaxed);
                    return Err(Error::Interrupted);
                }
                received => return received.expect("the work cannot panic"),
            }
        }
    })
}
