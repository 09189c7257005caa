//! Finds the names that javac and java need in a Java source.

const DEFAULT_CLASS: &str = "Main";

pub struct JavaNames {
    /// javac requires the file to be named after its public top-level type.
    pub file_stem: String,
    /// The binary name of the class that declares `main`, with its package.
    pub main_class: String,
}

pub fn find_names(source: &str) -> JavaNames {
    let tokens = split_tokens(source);
    let (mut package, mut public_type, mut main_classes) = (String::new(), None, Vec::new());
    // For each open brace, the type whose body it starts.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let (mut declared_type, mut is_public) = (None, false);
    for index in 0..tokens.len() {
        match tokens[index..] {
            ["package", ..] => {
                let name = tokens[index + 1..].iter().copied().take_while(|&token| token != ";");
                package = name.chain(["."]).collect();
            }
            ["public", ..] => is_public = scopes.is_empty(),
            // `Type.class` is followed by punctuation, and so is a variable named `record`.
            ["class" | "interface" | "enum" | "record", name, ..]
                if name.starts_with(is_identifier_char) =>
            {
                declared_type = Some(name);
                if is_public && scopes.is_empty() {
                    public_type = Some(name);
                }
            }
            ["{", ..] => scopes.push(declared_type.take()),
            ["}", ..] => {
                scopes.pop();
                is_public = false;
            }
            ["void", "main", "(", ..] => {
                let mut parameters = tokens[index..].iter().take_while(|&&token| token != ")");
                let has_arguments = parameters.any(|&token| token == "String");
                let path: Option<Vec<&str>> = scopes.iter().copied().collect();
                main_classes.extend(path.map(|path| (has_arguments, path.join("$"))));
            }
            _ => {}
        }
    }
    let file_stem = public_type.unwrap_or(DEFAULT_CLASS).to_string();
    // Of several, prefer the usual signature, then the public class, then the first.
    let main_classes = main_classes.into_iter().filter(|(_, name)| !name.is_empty());
    let main_class =
        main_classes.min_by_key(|(has_arguments, name)| (!has_arguments, *name != file_stem));
    let main_class = package + main_class.as_ref().map_or(&file_stem, |(_, name)| name);
    JavaNames { file_stem, main_class }
}

/// Identifiers and single punctuation characters, without comments and literals.
fn split_tokens(mut source: &str) -> Vec<&str> {
    const DELIMITERS: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while !source.is_empty() {
        if let Some((open, close)) = DELIMITERS.iter().find(|(open, _)| source.starts_with(open)) {
            source = &source[open.len()..];
            while !source.is_empty() && !source.starts_with(close) {
                let is_escape = open == close && source.starts_with('\\');
                source = &source[source.ceil_char_boundary(1 + usize::from(is_escape))..];
            }
            source = source.strip_prefix(close).unwrap_or(source);
        } else {
            let length =
                source.find(|character| !is_identifier_char(character)).unwrap_or(source.len());
            let token;
            (token, source) = source.split_at(source.ceil_char_boundary(length.max(1)));
            tokens.extend(token.split_whitespace());
        }
    }
    tokens
}

fn is_identifier_char(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}
