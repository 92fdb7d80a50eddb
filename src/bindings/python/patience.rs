//! Hearing Ctrl-C during work that cannot stop half-way.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::prelude::*;

use crate::{Error, Result};

/// A text shorter than this is read before anyone could grow impatient.
const SHORT_BYTES: usize = 200_000;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
/// As much as the main thread usually has.
const STACK_BYTES: usize = 8 << 20;

/// Reads a long text in a thread. After Ctrl-C, that is left to finish unheeded.
pub fn reading<Text: AsRef<[u8]> + Send + 'static, T: Send + 'static>(
    py: Python<'_>,
    text: Text,
    read: impl FnOnce(Text) -> Result<T> + Send + 'static,
) -> Result<T> {
    if text.as_ref().len() < SHORT_BYTES || cfg!(target_family = "wasm") {
        return read(text);
    }
    let (sender, receiver) = mpsc::channel();
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
    thread
        .spawn(move || sender.send(read(text)).is_ok())
        .map_err(|it| Error::Invalid(it.to_string()))?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(BETWEEN_LOOKS) {
                Err(RecvTimeoutError::Timeout) => {
                    Python::attach(|py| py.check_signals()).map_err(|_| Error::Interrupted)?
                }
                received => return received.expect("reading cannot panic"),
            }
        }
    })
}
