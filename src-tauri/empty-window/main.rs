//! A Tauri window with nothing in it, beside which Sortie's start and memory are measured.

use tauri::{WebviewUrl, WebviewWindowBuilder};

fn main() -> tauri::Result<()> {
    let app = tauri::Builder::default().build(tauri::generate_context!("empty-window/tauri.conf.json"))?;
    let window = WebviewWindowBuilder::new(&app, "main", WebviewUrl::default()).inner_size(1280.0, 720.0);
    // The page names itself once it has been painted.
    window.on_document_title_changed(|_, title| eprintln!("{title}")).build()?;
    app.run(|_, _| {});
    Ok(())
}
