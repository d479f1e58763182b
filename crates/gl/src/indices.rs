/// How many bits an index takes.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
pub enum IndexWidth {
    /// `GL_UNSIGNED_SHORT`
    #[strum(serialize = "16")]
    U16,
    /// `GL_UNSIGNED_INT`
    #[strum(serialize = "32")]
    U32,
}

impl IndexWidth {
    /// The narrowest width that has `values` different values.
    pub fn fitting(values: usize) -> Self {
        if values <= 1 << 16 { Self::U16 } else { Self::U32 }
    }

    /// 2 or 4.
    pub fn bytes(self) -> usize {
        match self {
            Self::U16 => 2,
            Self::U32 => 4,
        }
    }

    /// 16 or 32.
    pub fn bits(self) -> usize {
        self.bytes() * 8
    }
}

/// An index array of either width.
#[derive(Clone, Copy, Debug)]
pub enum IndexSlice<'a> {
    /// `GL_UNSIGNED_SHORT`
    U16(&'a [u16]),
    /// `GL_UNSIGNED_INT`
    U32(&'a [u32]),
}

impl<'a> IndexSlice<'a> {
    /// The width of each.
    pub fn width(self) -> IndexWidth {
        match self {
            Self::U16(_) => IndexWidth::U16,
            Self::U32(_) => IndexWidth::U32,
        }
    }

    /// The array as the driver sees it.
    pub fn bytes(self) -> &'a [u8] {
        match self {
            Self::U16(indices) => bytemuck::cast_slice(indices),
            Self::U32(indices) => bytemuck::cast_slice(indices),
        }
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// How many there are.
    pub fn len(self) -> usize {
        self.bytes().len() / self.width().bytes()
    }

    /// How many vertices there must be for every index to name one.
    pub fn vertices_needed(self) -> usize {
        let highest = match self {
            Self::U16(indices) => indices.iter().fold(0, |a, &b| b.max(a)).into(),
            Self::U32(indices) => indices.iter().fold(0, |a, &b| b.max(a)) as usize,
        };
        if self.is_empty() { 0 } else { highest + 1 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Storage {
    U16(Vec<u16>),
    U32(Vec<u32>),
}

/// An index array that knows its highest index, so a draw can be checked without a scan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Indices {
    storage: Storage,
    vertices_needed: usize,
    restarts: bool,
}

impl Indices {
    /// Marks the end of a strip. It is stored as the highest value of the array's width.
    pub const RESTART: u32 = u32::MAX;

    /// Stores `indices` at the narrowest width that fits and is no less than `least`.
    pub fn new(indices: Vec<u32>, least: IndexWidth) -> Self {
        let vertices_needed = indices
            .iter()
            .fold(0, |vertices_needed, index| index.wrapping_add(1).max(vertices_needed))
            as usize;
        let restarts = indices.contains(&Self::RESTART);
        let storage = match IndexWidth::fitting(vertices_needed + usize::from(restarts)).max(least)
        {
            IndexWidth::U16 => Storage::U16(indices.iter().map(|&index| index as u16).collect()),
            IndexWidth::U32 => Storage::U32(indices),
        };
        Self { storage, vertices_needed, restarts }
    }

    /// The width that they are stored at.
    pub fn width(&self) -> IndexWidth {
        self.as_slice().width()
    }

    /// How many there are, restarts included.
    pub fn len(&self) -> usize {
        self.as_slice().len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The index at a position. Panics past the end.
    pub fn at(&self, position: usize) -> u32 {
        match &self.storage {
            Storage::U16(indices) if self.restarts && indices[position] == u16::MAX => {
                Self::RESTART
            }
            Storage::U16(indices) => indices[position].into(),
            Storage::U32(indices) => indices[position],
        }
    }

    /// Every index, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = u32> {
        (0..self.len()).map(|position| self.at(position))
    }

    /// The indices as they are stored.
    pub fn as_slice(&self) -> IndexSlice<'_> {
        match &self.storage {
            Storage::U16(indices) => IndexSlice::U16(indices),
            Storage::U32(indices) => IndexSlice::U32(indices),
        }
    }

    /// How many vertices there must be for every index but a restart to name one.
    pub fn vertices_needed(&self) -> usize {
        self.vertices_needed
    }

    /// Whether any is [`Self::RESTART`].
    pub fn has_restarts(&self) -> bool {
        self.restarts
    }
}
