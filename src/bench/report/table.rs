//! A table of text, before any format has laid it out.

/// What a cell's text means, which a format may show as a colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    /// A figure.
    #[default]
    Plain,
    /// No news.
    Quiet,
    /// A gain.
    Good,
    /// A loss or a fault.
    Bad,
}

/// A few words or a figure.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// What it says.
    pub text: String,
    /// What that means.
    pub tone: Tone,
}

impl Cell {
    pub(crate) fn new(text: impl Into<String>, tone: Tone) -> Self {
        Self { text: text.into(), tone }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::new(text, Tone::Plain)
    }
}

/// What a column holds, which decides how it is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Names the row, and is repeated where a table is split.
    Name,
    /// Words, aligned left.
    Words,
    /// Figures, aligned right.
    Figures,
    /// Figures that a narrow terminal leaves out.
    Extra,
}

impl Role {
    pub(super) fn is_left_aligned(self) -> bool {
        matches!(self, Self::Name | Self::Words)
    }
}

pub(super) struct Column {
    pub(super) heading: String,
    pub(super) role: Role,
    pub(super) cells: Vec<Cell>,
}

pub(crate) struct Table {
    pub(super) columns: Vec<Column>,
    /// Each row's mode's colour; empty where the rows are no modes.
    pub(super) colours: Vec<[u8; 3]>,
    /// Each row's frame time as a share of the longest; empty for a table with no bars.
    pub(crate) bars: Vec<f64>,
}

impl Table {
    /// A table with no columns yet, and a row for each colour.
    pub(crate) fn new(colours: Vec<[u8; 3]>) -> Self {
        Self { columns: Vec::new(), colours, bars: Vec::new() }
    }

    /// A table with no columns yet, and no colours.
    pub(crate) fn plain() -> Self {
        Self::new(Vec::new())
    }

    pub(super) fn row_count(&self) -> usize {
        self.columns.first().map_or(0, |column| column.cells.len())
    }

    /// Adds a column, unless none of its cells has anything to say.
    pub(crate) fn add<C: Into<Cell>>(
        &mut self,
        heading: impl Into<String>,
        role: Role,
        cells: impl IntoIterator<Item = Option<C>>,
    ) {
        let cells: Vec<Option<C>> = cells.into_iter().collect();
        if cells.iter().any(Option::is_some) {
            let filled =
                |cell: Option<C>| cell.map_or_else(|| Cell::new("-", Tone::Quiet), Into::into);
            self.columns.push(Column {
                heading: heading.into(),
                role,
                cells: cells.into_iter().map(filled).collect(),
            });
        }
    }
}
