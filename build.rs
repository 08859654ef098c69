//! Compiles `locales/` into the `Catalogue` type, which has a method for each message.
//!
//! The build fails on a catalogue that does not parse, lacks a message, or uses an argument that
//! the English does not have. It also fails on a call that has its arguments in the wrong order.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_static_codegen::MessageBundleBuilder;
use heck::ToPascalCase;
use quote::format_ident;
use syn::{FnArg, Ident, ImplItem, Item, Pat, Signature, Visibility, parse_quote};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo would not notice a new file in either. `sqlx::migrate!` embeds the second.
    println!("cargo:rerun-if-changed=locales");
    println!("cargo:rerun-if-changed=migrations");

    let mut catalogue = MessageBundleBuilder::new("Catalogue");
    catalogue.set_default_language("en")?;
    for folder in entries(&env::current_dir()?.join("locales"))?.iter().filter(|path| path.is_dir())
    {
        let language = folder.file_name().unwrap_or_default().to_string_lossy();
        for file in entries(folder)?.iter().filter(|file| file.extension() == Some("ftl".as_ref()))
        {
            catalogue.add_resource(&language, file)?;
        }
    }
    let mut code: syn::File = syn::parse2(catalogue.build()?.tokens().clone())?;
    require_named_arguments(&mut code);
    // On one long line, the same code would take several times as long to compile.
    let code = prettyplease::unparse(&code);
    // The generator has no setting for what a message is returned as, nor for choosing a plural.
    let code = patch(code, "::fluent_static::Message {", "Markup {")?;
    let code = patch(code, "::fluent_static::Message::from(", "Markup::from(")?;
    let code = patch(code, ".select(n.as_f64())", ".select(self.plural_count(n.as_f64()))")?;
    // With room for a short sentence, most messages are written without growing their string.
    let code = patch(code, "out = String::new()", "out = String::with_capacity(64)")?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("catalogue.rs"), code)?)
}

fn patch(code: String, generated: &str, wanted: &str) -> Result<String, String> {
    if !code.contains(generated) {
        return Err(format!("the generated code has no `{generated}` to patch"));
    }
    Ok(code.replace(generated, wanted))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// The generator gives every argument the same type, in the order of the English sentence. Here a
/// message with several gets a type for each, so a call reads
/// `t.news_you(arg::Heap(heap), arg::Amount(amount))`.
fn require_named_arguments(code: &mut syn::File) {
    let mut wrappers = BTreeSet::new();
    for item in &mut code.items {
        let Item::Impl(block) = item else { continue };
        for item in &mut block.items {
            // The first input is `self`.
            if let ImplItem::Fn(method) = item
                && matches!(method.vis, Visibility::Public(_))
                && method.sig.inputs.len() > 2
            {
                wrap_arguments(&mut method.sig, &mut wrappers);
            }
        }
    }
    let wrappers = wrappers.iter();
    code.items.push(parse_quote!(pub mod arg { #(pub struct #wrappers<T>(pub T);)* }));
}

fn wrap_arguments(method: &mut Signature, wrappers: &mut BTreeSet<Ident>) {
    for input in &mut method.inputs {
        let FnArg::Typed(argument) = input else { continue };
        let (Pat::Ident(name), value) = (&*argument.pat, &argument.ty) else { continue };
        let wrapper = format_ident!("{}", name.ident.to_string().to_pascal_case());
        *input = parse_quote!(arg::#wrapper(#name): arg::#wrapper<#value>);
        wrappers.insert(wrapper);
    }
}
