//! A pack as a link: its text, compressed. docs/formats.md describes it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec};
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::{MAX_PACK_BYTES, Pack};
use crate::error::{Error, Result};
use crate::link::{self, damaged};
use crate::text;
use crate::translation::tr;

const GAME: &str = "robots";
const VERSION: &str = "1";

impl Pack {
    /// Returns what follows the `#` of a link to this pack.
    pub fn link(&self) -> String {
        let level = CompressionLevel::BestCompression as u8;
        let data = URL_SAFE_NO_PAD.encode(compress_to_vec(self.to_text().as_bytes(), level));
        // The version comes last, since chat programs cut a final `-` or `_` off a link.
        link::write(GAME, &vec![("pack".into(), data), ("version".into(), VERSION.into())])
    }

    /// Returns the pack in a link, or `None` if it is a link to one board.
    pub fn from_link(link: &str) -> Result<Option<Self>> {
        let mut fields = link::read(link, GAME)?;
        let Some(data) = link::take(&mut fields, "pack") else { return Ok(None) };
        if link::take(&mut fields, "version").is_some_and(|version| version != VERSION) {
            return Err(Error::Invalid(tr(
                "This link comes from a newer robochase. Upgrade robochase to open it.",
            )));
        }
        let compressed = URL_SAFE_NO_PAD.decode(data).ok();
        let bytes =
            compressed.and_then(|it| decompress_to_vec_with_limit(&it, MAX_PACK_BYTES).ok());
        let bytes = bytes.ok_or_else(|| damaged(tr("its pack cannot be unpacked")))?;
        text::decode(&bytes).and_then(|text| Self::from_text(&text)).map(Some).map_err(damaged)
    }
}
