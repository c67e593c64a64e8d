//! `#[derive(Request)]`, for `parlor-report` only. That crate's `request` module explains it.

mod field;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Attribute, Expr, ExprLit, ItemStruct, Lit, parse_macro_input};

use crate::field::Field;

/// Implements `Request` for a struct of options, and declares its TypeScript interface.
#[proc_macro_derive(Request, attributes(option))]
pub fn derive_request(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand(&parse_macro_input!(input))
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}

fn expand(request: &ItemStruct) -> syn::Result<TokenStream> {
    let fields = (request.fields.iter())
        .map(|field| Field::new(field, &request.attrs))
        .collect::<syn::Result<Vec<_>>>()?;
    let descriptions = fields.iter().map(Field::description);
    let initializers = fields.iter().map(Field::initializer);
    let members = fields.iter().map(Field::typescript_member);

    let name = &request.ident;
    let parents: Vec<_> = fields.iter().filter_map(Field::flattened_type).collect();
    let extends = if parents.is_empty() { "" } else { "extends " };
    let (doc, parents) = (documentation(&request.attrs), parents.join(", "));
    let head = format!("/** {doc} */\nexport interface {name} {extends}{parents} {{\n");

    Ok(quote! {
        impl crate::request::Request for #name {
            fn fields() -> Vec<crate::request::Field> {
                [#(#descriptions),*].concat()
            }

            fn read(arguments: &mut crate::request::Arguments) -> crate::Result<Self> {
                Ok(Self { #(#initializers),* })
            }
        }

        #[cfg(feature = "typescript")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const _: &str = const_format::concatcp!(#head, #(#members)* "}");
    })
}

/// Returns the doc comment, as one line.
fn documentation(attributes: &[Attribute]) -> String {
    let line = |attribute: &Attribute| match &attribute.meta.require_name_value().ok()?.value {
        Expr::Lit(ExprLit {
            lit: Lit::Str(line),
            ..
        }) => Some(line.value().trim().to_owned()),
        _ => None,
    };
    let docs = attributes.iter().filter(|one| one.path().is_ident("doc"));
    docs.filter_map(line).collect::<Vec<_>>().join(" ")
}
