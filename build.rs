fn main() {
    // `sqlx::migrate!` embeds this folder, and cargo would not notice a new file in it.
    println!("cargo:rerun-if-changed=migrations");
}
