//! An edit costs what it changes: what `.kreide/` keeps, and when it is of no use.

use std::sync::Arc;

use kreide::testing::Files;

use crate::blocks::{build, widgets};
use crate::output::{assert_clean, site_to_edit};
use crate::support::{Run, Site, tree};

const CACHES: [&str; 3] = [".kreide/widgets", ".kreide/laws", ".kreide/colours"];
const LISTING: &str = "```c\nint a;\n```\n";

/// A cache is written again as soon as anything in it was made anew.
fn written(site: &Site) -> [std::time::SystemTime; 3] {
    CACHES.map(|cache| site.path(cache).metadata().unwrap().modified().unwrap())
}

#[test]
fn after_a_check_or_a_failed_build_an_edit_to_prose_makes_nothing_anew() {
    for (command, link) in [("check", ""), ("build", "[x](missing.md)")] {
        let site = site_to_edit().with("content/a.md", format!("{LISTING}{link}"));
        assert_eq!(site.kreide(&[command]).code == Some(0), link.is_empty());
        let before = written(&site);
        site.write("content/a.md", format!("{LISTING}A sentence."));
        site.write("kreide.yaml", "title: Another\n");
        site.kreide(&["build"]).succeeds();
        assert_eq!(written(&site), before);
        assert_eq!(site.read(".kreide/.gitignore"), "*\n");
        assert_clean(&site);
    }
}

#[test]
fn a_changed_file_renews_only_the_widgets_that_were_made_from_it() {
    let site = site_to_edit();
    let blocks = [
        "type: own",
        "type: own\ntitle: With what the first has read",
        "type: compare\nof: [own, shell-sort]",
        "type: shell-sort",
        "type: html\nsrc: /demos/d.html",
    ];
    let mut current = widgets(&site);
    for (file, addition, expected) in [
        ("widgets/own/order.js", "// more", [true, true, true, false, false]),
        ("demos/d.svg", "<svg/>", [false, false, false, false, true]),
        ("kreide.yaml", "code: python\n", [true; 5]),
    ] {
        let before = blocks.map(|block| build(&current, block));
        site.write(file, site.read(file) + addition);
        current = current.renewed(&Files::open(site.root()).unwrap());
        let after = blocks.map(|block| build(&current, block));
        let renewed = std::array::from_fn(|at| !Arc::ptr_eq(&before[at], &after[at]));
        assert_eq!(renewed, expected, "{file}");
    }
}

#[test]
fn a_damaged_cache_is_ignored() {
    let site = site_to_edit().with("content/a.md", LISTING);
    site.kreide(&["build"]).succeeds();
    let whole = tree(site.root());
    let damages: [fn(&mut Vec<u8>); 3] =
        [Vec::clear, |bytes| bytes.truncate(bytes.len() / 2), |bytes| bytes[20] ^= 1];
    for (round, damage) in damages.into_iter().enumerate() {
        for cache in CACHES {
            let mut bytes = whole[cache].clone();
            damage(&mut bytes);
            site.write(cache, bytes);
        }
        let before = written(&site);
        site.write("content/b.md", round.to_string());
        site.kreide(&["build"]).succeeds();
        assert!(written(&site).iter().zip(before).all(|(now, before)| *now != before));
        assert_clean(&site);
    }
}

#[test]
fn so_is_that_of_another_build_of_kreide() {
    let (site, elsewhere) = (site_to_edit().with("content/a.md", LISTING), Site::empty());
    site.kreide(&["check"]).succeeds();
    let before = written(&site);
    let program = elsewhere.path(&format!("kreide{}", std::env::consts::EXE_SUFFIX));
    // Another process copies it, since a thread that forks would keep it open for writing.
    Run::of(std::process::Command::new("cp").arg(env!("CARGO_BIN_EXE_kreide")).arg(&program))
        .succeeds();
    Run::of(std::process::Command::new(program).arg("check").current_dir(site.root())).succeeds();
    assert!(written(&site).iter().zip(before).all(|(now, before)| *now != before));
}
