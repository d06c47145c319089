//! All that is made for Hugo: the plugin for an existing site, the export, and their component.

mod component;
pub mod export;
pub mod plugin;
