//! Declares a class for each report: each type in a game's source that derives `Tsify`.
//!
//! The source is parsed, because most of these types are private.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::{
    Attribute, Expr, ExprLit, Fields, GenericArgument, Item, Lit, Meta, PathArguments, Token, Type,
    Variant,
};
use walkdir::WalkDir;

use crate::typescript;

pub(crate) fn declare_all(game: &str) -> anyhow::Result<String> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/report/src");
    let (mut structs, mut aliases) = (BTreeMap::new(), BTreeMap::new());
    for file in WalkDir::new(source.join(game)) {
        let path = file?.into_path();
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        for item in syn::parse_file(&fs::read_to_string(path)?)?.items {
            match item {
                Item::Struct(item) if is_report(&item.attrs) => {
                    structs.insert(item.ident.to_string(), item);
                }
                Item::Enum(item) if is_report(&item.attrs) => {
                    let variants = Vec::from_iter(item.variants.iter().map(variant));
                    let union = variants.join(" | ").replace("] | Literal[", ", ");
                    aliases.insert(item.ident.to_string(), union);
                }
                _ => {}
            }
        }
    }
    let aliases = aliases
        .iter()
        .map(|(name, union)| format!("\n\n{name}: TypeAlias = {union}\n"));
    let classes = structs.iter().map(|(name, item)| {
        let members = members(&item.fields, &structs);
        format!(
            "\n\nclass {name}(Report):\n{}\n{members}",
            docstring(&item.attrs)
        )
    });
    Ok(aliases.chain(classes).collect())
}

fn is_report(attributes: &[Attribute]) -> bool {
    setting(attributes, "Tsify").is_some()
}

fn members(fields: &Fields, structs: &BTreeMap<String, syn::ItemStruct>) -> String {
    let member = |field: &syn::Field| {
        let setting = |name| setting(&field.attrs, name);
        if setting("skip").is_some() {
            return String::new();
        }
        let translate = |text: String| typescript::to_python(&text, "int");
        let mut hint = setting("type").map_or_else(|| hint(&field.ty), translate);
        if setting("flatten").is_some() {
            return members(&structs[&hint].fields, structs);
        } else if setting("optional").is_some() {
            hint += " | None";
        }
        let name = setting("rename").or(field.ident.as_ref().map(ToString::to_string));
        let docstring = docstring(&field.attrs);
        format!("    {}: {hint}\n{docstring}", name.unwrap_or_default())
    };
    fields.iter().map(member).collect()
}

/// A variant without a value is a word in snake case.
fn variant(variant: &Variant) -> String {
    if let Some(field) = variant.fields.iter().next() {
        return hint(&field.ty);
    }
    let mut word = String::new();
    for letter in variant.ident.to_string().chars() {
        word.extend((letter.is_uppercase() && !word.is_empty()).then_some('_'));
        word.push(letter.to_ascii_lowercase());
    }
    format!("Literal[{word:?}]")
}

/// Returns the Python type of the JSON for `rust`.
fn hint(rust: &Type) -> String {
    let last = match rust {
        Type::Array(array) => return format!("list[{}]", hint(&array.elem)),
        Type::Reference(reference) => return hint(&reference.elem),
        Type::Path(path) => path.path.segments.last().expect("a path is not empty"),
        _ => panic!("a report has a type that cannot be translated"),
    };
    let mut inner = Vec::new();
    if let PathArguments::AngleBracketed(arguments) = &last.arguments {
        inner.extend(arguments.args.iter().filter_map(|argument| match argument {
            GenericArgument::Type(inner) => Some(hint(inner)),
            _ => None,
        }));
    }
    let inner = inner.join(", ");
    match last.ident.to_string().as_str() {
        "Option" => format!("{inner} | None"),
        "Vec" => format!("list[{inner}]"),
        "BTreeMap" => format!("dict[{inner}]"),
        "String" | "str" => "str".to_owned(),
        "f32" | "f64" => "float".to_owned(),
        "u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "i64" => "int".to_owned(),
        name => name.to_owned(),
    }
}

/// Finds `name` anywhere in `attributes`. Returns its text, which is empty for a plain word.
fn setting(attributes: &[Attribute], name: &str) -> Option<String> {
    attributes
        .iter()
        .find_map(|attribute| find(&attribute.meta, name))
}

fn find(meta: &Meta, name: &str) -> Option<String> {
    match meta {
        Meta::List(list) => {
            let inner = list.parse_args_with(|input: syn::parse::ParseStream| {
                Punctuated::<_, Token![,]>::parse_terminated_with(input, parse_meta)
            });
            inner.ok()?.iter().find_map(|meta| find(meta, name))
        }
        _ if meta.path().segments.last()?.ident != name => None,
        Meta::NameValue(pair) => match &pair.value {
            Expr::Lit(ExprLit {
                lit: Lit::Str(text),
                ..
            }) => Some(text.value()),
            _ => None,
        },
        Meta::Path(_) => Some(String::new()),
    }
}

/// Parses a setting. Its name may be the keyword `type`.
fn parse_meta(input: syn::parse::ParseStream) -> syn::Result<Meta> {
    let Some(keyword) = input.parse::<Option<Token![type]>>()? else {
        return input.parse();
    };
    Ok(Meta::NameValue(syn::MetaNameValue {
        path: syn::Ident::new("type", keyword.span).into(),
        eq_token: input.parse()?,
        value: input.parse()?,
    }))
}

fn docstring(attributes: &[Attribute]) -> String {
    let lines = attributes
        .iter()
        .filter_map(|attribute| find(&attribute.meta, "doc"));
    match lines.collect::<String>().trim() {
        "" => String::new(),
        text => format!(
            "    \"\"{:?}\"\"\n",
            text.replace("null", "None").replace("Null", "None")
        ),
    }
}
