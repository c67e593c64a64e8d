//! Parses one field of a `#[derive(Request)]` struct, and generates the code for that field.

use heck::ToLowerCamelCase;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::meta::ParseNestedMeta;
use syn::{Attribute, Expr, GenericArgument, Ident, PathArguments, Type};

use crate::documentation;

/// How many values a field holds. Its Rust type decides this.
#[derive(Clone, Copy, PartialEq)]
enum Arity {
    /// `bool`
    Switch,
    /// `Option<T>`
    Optional,
    /// `Vec<T>`
    List,
    /// Any other type.
    One,
}

/// The contents of `#[option(...)]`.
#[derive(Default)]
struct Settings {
    flatten: bool,
    positional: bool,
    hidden: bool,
    default: Option<Expr>,
    parse: Option<Expr>,
    /// For each `conflicts(x)` or `requires(x)`: that keyword, and the field name `x`.
    checks: Vec<(Ident, String)>,
    /// The settings that only `--help` uses. Each is (a field name of `request::Field`, its value).
    help: Vec<(Ident, Expr)>,
}

impl Settings {
    fn add(&mut self, setting: &ParseNestedMeta) -> syn::Result<()> {
        let key = setting.path.require_ident()?;
        match key.to_string().as_str() {
            "flatten" => self.flatten = true,
            "positional" => self.positional = true,
            "hidden" => self.hidden = true,
            "default" => self.default = Some(setting.value()?.parse()?),
            "parse" => self.parse = Some(setting.value()?.parse()?),
            "conflicts" | "requires" => setting.parse_nested_meta(|other| {
                let other = other.path.require_ident()?.unraw();
                self.checks.push((key.clone(), other.to_string()));
                Ok(())
            })?,
            _ => self.help.push((key.clone(), setting.value()?.parse()?)),
        }
        Ok(())
    }
}

pub(crate) struct Field<'a> {
    ident: &'a Ident,
    doc: String,
    arity: Arity,
    /// The type of one value, without the `Option` or `Vec` around it.
    value: &'a Type,
    settings: Settings,
}

impl<'a> Field<'a> {
    /// Parses `field`. `shared` holds the struct's attributes, which apply to every field.
    pub(crate) fn new(field: &'a syn::Field, shared: &[Attribute]) -> syn::Result<Self> {
        let mut settings = Settings::default();
        for attribute in shared.iter().chain(&field.attrs) {
            if attribute.path().is_ident("option") {
                attribute.parse_nested_meta(|setting| settings.add(&setting))?;
            }
        }
        let unnamed = || syn::Error::new_spanned(field, "expected a named field");
        let (arity, value) = split_type(&field.ty);
        Ok(Self {
            ident: field.ident.as_ref().ok_or_else(unnamed)?,
            doc: documentation(&field.attrs),
            arity,
            value,
            settings,
        })
    }

    /// If the field has `#[option(flatten)]`, returns the name of its type.
    pub(crate) fn flattened_type(&self) -> Option<String> {
        (self.settings.flatten).then(|| self.value.to_token_stream().to_string())
    }

    /// Generates an expression of type `Vec<request::Field>` that describes this field's options.
    pub(crate) fn description(&self) -> TokenStream {
        let Self { doc, value, .. } = self;
        if self.settings.flatten {
            return quote!(<#value as crate::request::Request>::fields());
        }
        let (name, default, is_hidden) = (self.name(), self.default(), self.settings.hidden);
        let (is_switch, is_list) = (self.arity == Arity::Switch, self.arity == Arity::List);
        let is_required = self.is_required();
        let (keys, values): (Vec<_>, Vec<_>) = self.settings.help.iter().cloned().unzip();
        quote!(vec![crate::request::Field {
            name: #name,
            help: #doc,
            typescript: <#value as crate::request::Value>::TYPESCRIPT,
            default: #default,
            choices: <#value as crate::request::Value>::CHOICES,
            is_switch: #is_switch,
            is_list: #is_list,
            is_required: #is_required,
            is_hidden: #is_hidden,
            #(#keys: Some(#values),)*
            ..Default::default()
        }])
    }

    /// Generates `field: value` for a struct literal. The code reads from a variable `arguments`.
    pub(crate) fn initializer(&self) -> TokenStream {
        let Self { ident, value, .. } = self;
        if self.settings.flatten {
            return quote!(#ident: crate::request::Request::read(arguments)?);
        }
        let (name, default) = (self.name(), self.default());
        let parse = (self.settings.parse.as_ref()).map_or_else(
            || quote!(<#value as crate::request::Value>::parse),
            ToTokens::to_token_stream,
        );
        let read = match self.arity {
            Arity::Switch => quote!(arguments.one(#name, Some("false"), #parse)),
            Arity::Optional => quote!(arguments.optional(#name, #parse)),
            Arity::List => quote!(arguments.list(#name, #parse)),
            Arity::One => quote!(arguments.one(#name, #default, #parse)),
        };
        let (checks, others): (Vec<_>, Vec<_>) = self.settings.checks.iter().cloned().unzip();
        quote!(#ident: {
            #(arguments.#checks(#name, crate::request::Name(#others))?;)*
            #read?
        })
    }

    /// Generates this field's part of the TypeScript interface: strings, each followed by a comma.
    pub(crate) fn typescript_member(&self) -> TokenStream {
        let Self {
            doc,
            value,
            settings,
            ..
        } = self;
        if settings.flatten || settings.positional || settings.hidden {
            return TokenStream::new();
        }
        let default = (settings.default.iter()).map(|default| quote!(". Default: ", #default,));
        let name = self.ident.unraw().to_string().to_lower_camel_case();
        let mark = if self.is_required() { "" } else { "?" };
        let one = quote!(<#value as crate::request::Value>::TYPESCRIPT);
        let list = (self.arity == Arity::List).then(|| quote!(" | readonly (", #one, ")[]",));
        quote!("  /** ", #doc, #(#default)* " */\n  ", #name, #mark, ": ", #one, #list ";\n",)
    }

    fn is_required(&self) -> bool {
        self.arity == Arity::One && self.settings.default.is_none()
    }

    fn name(&self) -> TokenStream {
        let mut name = self.ident.unraw().to_string();
        if self.settings.positional {
            name.make_ascii_uppercase();
        }
        quote!(crate::request::Name(#name))
    }

    fn default(&self) -> TokenStream {
        match &self.settings.default {
            Some(default) => quote!(Some(const_format::concatcp!(#default))),
            None => quote!(None),
        }
    }
}

/// Splits a type such as `Option<T>` or `Vec<T>` into its `Arity` and `T`.
fn split_type(whole: &Type) -> (Arity, &Type) {
    let Type::Path(path) = whole else {
        return (Arity::One, whole);
    };
    let outer = &path.path.segments[0];
    let inner = match &outer.arguments {
        PathArguments::AngleBracketed(arguments) => arguments.args.first(),
        _ => None,
    };
    match (outer.ident.to_string().as_str(), inner) {
        ("bool", _) => (Arity::Switch, whole),
        ("Option", Some(GenericArgument::Type(inner))) => (Arity::Optional, inner),
        ("Vec", Some(GenericArgument::Type(inner))) => (Arity::List, inner),
        _ => (Arity::One, whole),
    }
}
