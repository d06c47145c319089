//! Takes the maths font out of its package, so that the program carries none of the others.

const FONT_NAME: &[u8] = b"NewCMMath-Book";

fn main() {
    let is_wanted = |font: &&[u8]| font.windows(FONT_NAME.len()).any(|name| name == FONT_NAME);
    let font = typst_assets::fonts().find(is_wanted).expect("typst-assets has the font");
    let folder = std::env::var_os("OUT_DIR").expect("cargo names a folder");
    std::fs::write(std::path::Path::new(&folder).join("math.otf"), font).expect("it is writable");
    println!("cargo::rerun-if-changed=build.rs");
}
