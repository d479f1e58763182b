//! Puts the readers' remedies and settings in the words of the command line.

use std::path::Path;

use crate::heightmap::{Assumption, LoadError, Remedy, Setting};

/// The file, the cause and what would mend it.
pub(super) fn explain(error: &LoadError) -> String {
    let Some(remedy) = error.fault.remedy() else { return error.to_string() };
    let hint = match remedy {
        Remedy::GiveColourEncoding(likely) => format!(
            "it most likely needs --encoding {likely} (elevation tiles are terrain-rgb or \
             terrarium, luma takes the brightness and red that channel)"
        ),
        Remedy::GiveSampleType(example) => format!("name one, such as --encoding {example}"),
        Remedy::GiveRawSize => "give it with --raw-size WxH".into(),
        Remedy::GiveRawSizeAndSampleType => {
            "if it is whole, give its true --raw-size WxH or --encoding".into()
        }
        Remedy::OmitEncoding => "leave out --encoding".into(),
        Remedy::OmitRawSizeAndSampleType => {
            "--raw-size and a sample type for --encoding are for headerless files".into()
        }
        Remedy::Convert => format!("convert it with: {}", conversion(error, "")),
        Remedy::ConvertToFloats => {
            format!("convert it with: {}", conversion(error, "-ot Float32 "))
        }
        Remedy::ConvertOrGiveSampleType => format!(
            "headerless samples need a type such as --encoding u16le, and any other format that \
             GDAL reads is converted with: {}",
            conversion(error, "")
        ),
    };
    format!("{error}; {hint}")
}

/// A command that writes a GeoTIFF beside the file.
fn conversion(error: &LoadError, options: &str) -> String {
    let mut name = error.path.file_stem().unwrap_or_default().to_owned();
    name.push("-converted.tif");
    let [from, to] = [&error.gdal_path, &error.path.with_file_name(name)].map(|it| argument(it));
    format!("gdal_translate {options}{from} {to}")
}

fn argument(path: &Path) -> String {
    let text = path.to_string_lossy();
    let text = if text.starts_with('-') { format!("./{text}") } else { text.into_owned() };
    shlex::try_quote(&text).map_or_else(|_| text.clone(), Into::into)
}

/// The assumption, and the option that overrides it.
pub(super) fn describe(Assumption { text, setting }: Assumption) -> String {
    let option = match setting {
        None => return text,
        Some(Setting::Encoding) => "--encoding overrides",
        Some(Setting::RawSize) => "--raw-size overrides",
        Some(Setting::CellSize) => "--cell-size overrides",
        Some(Setting::HeightScale) => "--exaggerate adjusts",
    };
    format!("{text} ({option} this)")
}
