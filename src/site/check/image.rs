//! The size at which a browser shows an image, so that the page does not jump when it loads.

use std::fs::File;
use std::io::{BufReader, Read, Seek};
use std::path::Path;

use imagesize::ImageType;

use crate::html;

/// An SVG's opening tag is within this many bytes of its start.
const SVG_HEAD_BYTES: u64 = 8 << 10;

/// Width and height; `None` if the file does not state them.
pub fn size(file: &Path) -> Option<(usize, usize)> {
    if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return svg_size(file);
    }
    let mut reader = BufReader::new(File::open(file).ok()?);
    let kind = imagesize::reader_type(&mut reader).ok()?;
    let size = kind.reader_size(&mut reader).ok()?;
    let is_turned = kind == ImageType::Jpeg && matches!(orientation(&mut reader), Some(5..=8));
    Some(if is_turned { (size.height, size.width) } else { (size.width, size.height) })
}

/// A camera stores an upright photo on its side, with a note that the browser follows.
fn orientation(reader: &mut BufReader<File>) -> Option<u32> {
    reader.rewind().ok()?;
    let notes = exif::Reader::new().read_from_container(reader).ok()?;
    notes.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

fn svg_size(file: &Path) -> Option<(usize, usize)> {
    let mut head = Vec::new();
    File::open(file).ok()?.take(SVG_HEAD_BYTES).read_to_end(&mut head).ok()?;
    let head = String::from_utf8_lossy(&head);
    let svg = html::tags(&head).find(|tag| tag.name == "svg")?;
    let get = |name| svg.get(name);
    let pixels = |text: &str| {
        text.trim_end_matches("px").parse::<f64>().ok().map(|pixels| pixels.round() as usize)
    };
    get("width").and_then(pixels).zip(get("height").and_then(pixels)).or_else(|| {
        let mut numbers = get("viewbox")?.split([' ', ',']).filter_map(pixels).skip(2);
        numbers.next().zip(numbers.next())
    })
}
