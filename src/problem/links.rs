//! The links and pictures of a Markdown text.

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

#[derive(Debug, PartialEq)]
pub struct Link {
    pub target: Target,
    pub is_picture: bool,
    /// From 1.
    pub line: usize,
}

#[derive(Debug, PartialEq)]
pub enum Target {
    /// A path, without its escapes, query and fragment.
    File(String),
    /// An address on another host.
    Remote(String),
    /// `![a](my picture.png)`, which Markdown reads as plain text.
    UnescapedSpace(String),
    /// An `<img>` tag.
    Html,
}

/// What is in code, a formula or a comment is no link.
pub fn find(markdown: &str) -> Vec<Link> {
    let line_ends: Vec<usize> = memchr::memchr_iter(b'\n', markdown.as_bytes()).collect();
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_MATH).into_offset_iter();
    let links = events.filter_map(|(event, span)| {
        let (target, is_picture) = match event {
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => return None,
            Event::Start(Tag::Link { dest_url, .. }) => (target(&dest_url)?, false),
            Event::Start(Tag::Image { dest_url, .. }) => (target(&dest_url)?, true),
            Event::Html(tag) | Event::InlineHtml(tag) if tag.trim_start().starts_with("<img ") => (Target::Html, true),
            Event::Text(text) if &*text == "]" => (path_with_space(&markdown[span.end..])?, false),
            _ => return None,
        };
        Some(Link { target, is_picture, line: line_ends.partition_point(|end| *end < span.start) + 1 })
    });
    links.collect()
}

fn target(address: &str) -> Option<Target> {
    // One letter is a drive on Windows.
    let is_scheme =
        |start: &str| start.len() > 1 && start.chars().all(|it| it.is_ascii_alphanumeric() || "+-.".contains(it));
    match address.split_once(':').map(|(start, _)| start).filter(|start| is_scheme(start)) {
        Some("data") => None,
        Some(_) => Some(Target::Remote(address.to_owned())),
        None if address.starts_with("//") => Some(Target::Remote(address.to_owned())),
        None => {
            let path = address.split(['?', '#']).next().filter(|path| !path.is_empty())?;
            Some(Target::File(percent_encoding::percent_decode_str(path).decode_utf8_lossy().into_owned()))
        }
    }
}

fn path_with_space(after_bracket: &str) -> Option<Target> {
    const MAX_PATH: usize = 256;
    let rest = after_bracket.strip_prefix('(')?;
    let path = &rest[..rest.bytes().take(MAX_PATH).position(|byte| byte == b')')?];
    let (_, ending) = path.rsplit_once('.')?;
    let is_ending = (2..=5).contains(&ending.len()) && ending.chars().all(|it| it.is_ascii_alphabetic());
    (is_ending && path.contains(' ') && !path.contains('\n')).then(|| Target::UnescapedSpace(path.to_owned()))
}
