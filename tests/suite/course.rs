//! The repository's own course.

use std::collections::BTreeSet;

use crate::support::{repository, tree};

fn articles() -> impl Iterator<Item = (String, String)> {
    let files = tree(&repository().join("content")).into_iter();
    files
        .filter(|(path, _)| path.ends_with(".md"))
        .map(|(path, bytes)| (path, String::from_utf8(bytes).unwrap()))
}

#[test]
fn every_article_is_in_both_languages() {
    let (english, german): (BTreeSet<_>, BTreeSet<_>) =
        articles().map(|(path, _)| path).partition(|path| path.ends_with(".en.md"));
    assert_eq!(english, german.iter().map(|path| path.replace(".md", ".en.md")).collect());
}

#[test]
fn every_built_in_type_is_shown() {
    let text: String = articles().map(|(_, text)| text).collect();
    let types = "compare growth fibonacci bubble-sort counting-sort radix-sort \
        depth-first topological-sort bellman-ford floyd-warshall a-star kruskal prim max-flow \
        hash-chaining hash-probing dynamic-array ring-buffer linked-list binary-heap union-find \
        longest-common-subsequence knapsack n-queens kmp trie huffman \
        selection-sort insertion-sort shell-sort binary-search number-guess bit-operators checkers bitboard \
        alpha-beta protocol merge-sort quick-sort heap-sort search-tree avl-tree red-black-tree b-tree breadth-first dijkstra edit-distance listing html";
    let missing: Vec<_> = types
        .split(' ')
        .filter(|name| !text.contains(&format!("```widget\ntype: {name}\n")))
        .collect();
    assert_eq!(missing, [""; 0]);
}
