use anyhow::Result;

use super::output;
use crate::{
    gl::{ContextOptions, Headless},
    text::printable,
};

pub(super) fn run() -> Result<()> {
    for device in 0..Headless::device_count()? {
        let description =
            match Headless::new(ContextOptions { device: Some(device), profile: None }) {
                Ok(context) => {
                    let driver = context.gl().driver();
                    let kind = if driver.is_software() { ", software" } else { "" };
                    format!("{}, OpenGL {}{kind}", driver.renderer, driver.version)
                }
                Err(error) => format!("unusable: {error}"),
            };
        output::print(format!("{device}  {}\n", printable(description)))?;
    }
    Ok(())
}
