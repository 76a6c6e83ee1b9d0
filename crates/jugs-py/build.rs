//! The module finds Python's symbols only when it is loaded, and macOS's linker must be told so.
//! maturin tells it too, but a plain `cargo build` does not.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
