//! The package, classes and methods of a Java source: they decide its file's name and how it starts.

use crate::language::Language;
use crate::language::code::{self, Token};

/// Deeper classes and longer annotations are passed over, so that reading takes linear time.
const MAX_NESTING: usize = 16;
const MAX_ANNOTATION_TOKENS: usize = 256;

#[derive(Debug, Default)]
pub struct Classes<'a> {
    pub package: Option<String>,
    public_class: Option<&'a str>,
    /// The class that the file must be named after. Since Java 25 a method needs no class around it,
    /// and then the file's name makes one around the whole source.
    pub file_class: String,
    /// Whether the source seems to end between two declarations.
    pub ends_cleanly: bool,
    methods: Vec<Method<'a>>,
    /// Each `private` on a class, a constructor or a method, with the name that it is on.
    privates: Vec<(&'a str, Token<'a>)>,
}

#[derive(Debug)]
pub struct Method<'a> {
    pub name: Token<'a>,
    /// The classes around it, the outermost first.
    pub owner: Vec<&'a str>,
    pub is_static: bool,
    /// Whether its only parameter is a `String[]`, in any spelling.
    pub takes_strings: bool,
}

impl<'a> Classes<'a> {
    pub fn of(source: &'a str) -> Self {
        let tokens = code::tokens(source, Language::JAVA);
        let mut classes = Self::default();
        // One entry for each open brace: the class that it opens, if any.
        let mut open: Vec<Option<&str>> = Vec::new();
        let mut start = 0;
        for (end, token) in tokens.iter().enumerate().filter(|(_, token)| matches!(token.text, "{" | "}" | ";")) {
            let head = &tokens[start..end];
            start = end + 1;
            match token.text {
                "{" => {
                    let class = classes.declare(head, &open);
                    open.push(class);
                }
                "}" => drop(open.pop()),
                _ if head.first().is_some_and(|first| first.text == "package") => {
                    classes.package = Some(head[1..].iter().map(|token| token.text).collect());
                }
                _ => {}
            }
            // The braces in `@SuppressWarnings({...})` are not a body, so the head goes on after them.
            if head.iter().filter(|token| token.text == "(").count()
                > head.iter().filter(|token| token.text == ")").count()
                && head.iter().any(|token| token.text == "@")
                && token.text != ";"
                && head.len() < MAX_ANNOTATION_TOKENS
            {
                start = end - head.len();
            }
        }
        if classes.is_compact() {
            classes.public_class = None;
        }
        let rank = |method: &Method| (method.owner.len() > 1, method.owner.first().copied() != classes.public_class);
        classes.methods.sort_by_key(rank);
        classes.file_class = classes.public_class.unwrap_or("Solution").to_owned();
        // No class may have the name of one around it.
        if classes.is_compact() && tokens.iter().any(|token| token.text == classes.file_class) {
            classes.file_class = "CompactSource".into();
        }
        classes.ends_cleanly = code::ends_cleanly(&tokens);
        classes
    }

    /// Records what the words before an opening brace declare, and returns its name if it is a class.
    fn declare(&mut self, head: &[Token<'a>], open: &[Option<&'a str>]) -> Option<&'a str> {
        if open.len() > MAX_NESTING {
            return None;
        }
        let owner: Vec<_> = open.iter().copied().collect::<Option<_>>()?;
        let word = |text: &str| head.iter().copied().find(|token| token.text == text);
        let class = head
            .windows(2)
            .find(|pair| matches!(pair[0].text, "class" | "interface" | "enum" | "record") && is_name(pair[1].text));
        if let Some([_, name]) = class {
            if owner.is_empty() && word("public").is_some() {
                self.public_class.get_or_insert(name.text);
            }
            self.privates.extend(word("private").map(|private| (name.text, private)));
            return Some(name.text);
        }
        let follows_type = |text: &str| matches!(text, ">" | "]") || is_name(text) && text != "new";
        if let Some([_, name, _]) = head.windows(3).find(|three| follows_type(three[0].text) && three[2].text == "(") {
            let after_name = head.iter().skip_while(|token| token.offset <= name.offset).map(|token| token.text);
            let params: Vec<_> = after_name.take_while(|text| *text != "throws").collect();
            let is_array = params.iter().any(|text| matches!(*text, "[" | "."));
            self.methods.push(Method {
                takes_strings: is_array && params.contains(&"String") && !params.contains(&","),
                name: *name,
                owner,
                is_static: word("static").is_some(),
            });
            self.privates.extend(word("private").map(|private| (name.text, private)));
        }
        None
    }

    /// Likeliest first: those of the public class, then of other outer classes.
    pub fn methods(&self) -> std::slice::Iter<'_, Method<'a>> {
        self.methods.iter()
    }

    pub fn methods_named(&self, name: &str) -> impl Iterator<Item = &Method<'a>> {
        self.methods.iter().filter(move |method| method.name.text == name)
    }

    /// Each `private` that would keep another class from calling this method.
    pub fn privates_around(&self, method: &Method) -> Vec<Token<'a>> {
        let is_in_the_way = |name: &str| name == method.name.text || method.owner.contains(&name);
        self.privates.iter().filter(|(name, _)| is_in_the_way(name)).map(|(_, private)| *private).collect()
    }

    /// The names of the methods that no class surrounds.
    pub fn classless_methods(&self) -> impl Iterator<Item = &Token<'a>> {
        self.methods.iter().filter(|method| method.owner.is_empty()).map(|method| &method.name)
    }

    /// Whether the file's name is of no concern to the compiler.
    pub fn has_any_file_name(&self) -> bool {
        self.public_class.is_none() && !self.is_compact()
    }

    pub fn is_compact(&self) -> bool {
        self.classless_methods().next().is_some()
    }

    /// The class with the likeliest `main`, as `java` takes its name.
    pub fn main_class(&self) -> Option<String> {
        if self.is_compact() {
            return Some(self.qualified(&self.file_class));
        }
        let main =
            self.methods_named("main").min_by_key(|main| (!(main.is_static && main.takes_strings), !main.is_static));
        Some(self.qualified(&main?.owner.join("$")))
    }

    /// A class's name as `java` takes it.
    pub fn qualified(&self, class: &str) -> String {
        self.package.as_ref().map_or_else(|| class.to_owned(), |package| format!("{package}.{class}"))
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(|first: char| first.is_alphabetic() || matches!(first, '_' | '$'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_public_class_and_its_main_are_found_among_look_alikes() {
        let classes = Classes::of(
            r#"// public class Old { static void main(String[] a) {} }
            package a . b;
            import java.util.*;
            class Helper { static String s = "public class Fake {"; public static void main(String[] a) {} }
            @SuppressWarnings({"a", "b"}) public final class Greeter<T> {
                public static class Inner { public static void main(String[] a) {} }
                Object o = new Object() { void main() {} };
                static @SuppressWarnings({"c"}) public void main(String... a) throws Exception { main(a); }
            }"#,
        );
        assert_eq!(classes.public_class, Some("Greeter"));
        assert_eq!(classes.qualified("Greeter"), "a.b.Greeter");
        let mains: Vec<_> = classes.methods_named("main").map(|main| (main.owner.join("$"), main.is_static)).collect();
        assert_eq!(mains, [("Greeter".into(), true), ("Helper".into(), true), ("Greeter$Inner".into(), true)]);
    }
}
