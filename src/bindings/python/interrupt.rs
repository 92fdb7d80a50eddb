//! Lets Ctrl-C interrupt work that never checks for signals, by running it in another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::prelude::*;

use crate::{Error, Result};

/// A shorter text is read too quickly for Ctrl-C to matter.
const MIN_BYTES_FOR_A_THREAD: usize = 200_000;
const SIGNAL_CHECK_INTERVAL: Duration = Duration::from_millis(20);
/// The thread gets as much stack as the main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// Calls `read` on a text, in a thread if the text is long.
pub fn read_text<Text: AsRef<[u8]> + Send + 'static, T: Send + 'static>(
    py: Python<'_>,
    text: Text,
    read: impl FnOnce(Text) -> Result<T> + Send + 'static,
) -> Result<T> {
    if text.as_ref().len() < MIN_BYTES_FOR_A_THREAD {
        read(text)
    } else {
        run_in_thread(py, |_| read(text))
    }
}

/// Waits for `work` in another thread. On Ctrl-C this sets the flag that `work` was given, and
/// returns at once. The thread is left to finish, and its result is dropped.
pub fn run_in_thread<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&AtomicBool) -> Result<T> + Send + 'static,
) -> Result<T> {
    let is_abandoned = Arc::new(AtomicBool::new(false));
    // Pyodide has no threads.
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
            match receiver.recv_timeout(SIGNAL_CHECK_INTERVAL) {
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
