//! Inflates a PNG on a thread of its own.
//!
//! The decoder spends about as long inflating as undoing row filters, and does both on one thread.
//! So it is handed an equivalent PNG whose pixel data is already inflated.

use std::io::{self, BufRead, Read, Seek, SeekFrom};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread::Scope;

use flate2::Crc;
use flate2::bufread::ZlibDecoder;

const SIGNATURE_BYTES: usize = 8;
const CRC_BYTES: u64 = 4;
const PIXEL_DATA: [u8; 4] = *b"IDAT";
const END: [u8; 4] = *b"IEND";
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
/// An empty last block, then a checksum that the decoder skips: the real one is checked here.
const ZLIB_TRAILER: [u8; 9] = [1, 0, 0, 0xff, 0xff, 0, 0, 0, 0];
/// The longest block that deflate can store uncompressed.
const PIECE_BYTES: u64 = u16::MAX as u64;
const PIECES_AHEAD: usize = 32;

type Piece = io::Result<Vec<u8>>;

/// The bytes of the equivalent PNG. Dropping it stops the thread.
pub struct Inflated {
    pieces: Receiver<Piece>,
    piece: io::Cursor<Vec<u8>>,
}

impl Inflated {
    pub fn spawn<'a>(scope: &'a Scope<'a, '_>, file: impl BufRead + Send + 'a) -> Self {
        let (sender, pieces) = sync_channel(PIECES_AHEAD);
        scope
            .spawn(move || rewrite(file, &sender).or_else(|error| sender.send(Err(error))).is_ok());
        Self { pieces, piece: io::Cursor::default() }
    }
}

impl BufRead for Inflated {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.piece.fill_buf()?.is_empty() {
            self.piece = io::Cursor::new(self.pieces.recv().unwrap_or(Ok(Vec::new()))?);
        }
        self.piece.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.piece.consume(count);
    }
}

impl Read for Inflated {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.piece.read(buffer)
    }
}

/// The decoder asks for this trait but never seeks.
impl Seek for Inflated {
    fn seek(&mut self, _: SeekFrom) -> io::Result<u64> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

fn rewrite(mut file: impl BufRead, sender: &SyncSender<Piece>) -> io::Result<()> {
    let send = |bytes| sender.send(Ok(bytes)).map_err(|_| io::ErrorKind::BrokenPipe);
    let send_all = |reader: &mut dyn Read, wrap: fn(Vec<u8>) -> Vec<u8>| loop {
        let mut bytes = Vec::with_capacity(PIECE_BYTES as usize);
        if reader.take(PIECE_BYTES).read_to_end(&mut bytes)? == 0 {
            return io::Result::Ok(());
        }
        send(wrap(bytes))?;
    };

    send_all(&mut file.by_ref().take(SIGNATURE_BYTES as u64), |bytes| bytes)?;
    let first_length = loop {
        let (length, kind) = chunk_header(&mut file)?;
        if kind == PIXEL_DATA {
            break length;
        }
        send([length.to_be_bytes(), kind].concat())?;
        send_all(&mut file.by_ref().take(u64::from(length) + CRC_BYTES), |bytes| bytes)?;
    };
    send(chunk(PIXEL_DATA, &[&ZLIB_HEADER]))?;
    let pixel_data = PixelData { chunk: file.take(first_length.into()), has_ended: false };
    send_all(&mut ZlibDecoder::new(pixel_data), |bytes| {
        let length = bytes.len() as u16;
        chunk(PIXEL_DATA, &[&[0], &length.to_le_bytes(), &(!length).to_le_bytes(), &bytes])
    })?;
    Ok(send([chunk(PIXEL_DATA, &[&ZLIB_TRAILER]), chunk(END, &[])].concat())?)
}

fn chunk_header(file: &mut impl Read) -> io::Result<(u32, [u8; 4])> {
    let mut header = [[0; 4]; 2];
    file.read_exact(header.as_flattened_mut())?;
    Ok((u32::from_be_bytes(header[0]), header[1]))
}

fn chunk(kind: [u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let length: usize = parts.iter().map(|part| part.len()).sum();
    let mut crc = Crc::new();
    crc.update(&kind);
    parts.iter().for_each(|part| crc.update(part));
    let (length, crc) = ((length as u32).to_be_bytes(), crc.sum().to_be_bytes());
    [&[&length[..], &kind], parts, &[&crc]].concat().concat()
}

/// The contents of consecutive pixel data chunks as one stream.
struct PixelData<R> {
    chunk: io::Take<R>,
    has_ended: bool,
}

impl<R: BufRead> BufRead for PixelData<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.chunk.limit() == 0 && !self.has_ended {
            self.chunk.get_mut().read_exact(&mut [0; CRC_BYTES as usize])?;
            match chunk_header(self.chunk.get_mut())? {
                (length, PIXEL_DATA) => self.chunk.set_limit(length.into()),
                _ => self.has_ended = true,
            }
        }
        self.chunk.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.chunk.consume(count);
    }
}

impl<R: BufRead> Read for PixelData<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
