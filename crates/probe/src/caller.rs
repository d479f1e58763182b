//! Tells the program's code from the system's. A driver that waits for a fence, or a sound server's
//! client, needs the real clock.

use std::{
    ffi::{CStr, c_int, c_void},
    slice,
    sync::atomic::{AtomicUsize, Ordering},
};

/// Parts of the file names of drivers, of window and sound systems, and of memory allocators.
const SYSTEM: &str = "\
    libvertexlab_ libGL.so libGLX libEGL libOpenGL libGLdispatch libglapi _dri.so libgallium \
    libLLVM libdrm libgbm libvulkan libnvidia libcuda libmali libd3d12 libX11 libxcb libxshmfence \
    libwayland libdbus libsystemd libpulse libasound libpipewire libjack malloc";

/// Whether the code at this address is in one of the system's libraries.
pub(crate) fn is_system(address: usize) -> bool {
    // Each holds an address, and its answer in the lowest bit.
    static KNOWN: [AtomicUsize; 251] = [const { AtomicUsize::new(0) }; 251];
    let known = &KNOWN[address % KNOWN.len()];
    let entry = known.load(Ordering::Relaxed);
    if entry >> 1 == address {
        return entry & 1 == 1;
    }
    let mut wanted = address;
    // SAFETY: `examine` takes a pointer to an address.
    let answer = unsafe { libc::dl_iterate_phdr(Some(examine), (&raw mut wanted).cast()) } == YES;
    known.store(address << 1 | usize::from(answer), Ordering::Relaxed);
    answer
}

const GO_ON: c_int = 0;
const YES: c_int = 1;
const NO: c_int = 2;

/// It allocates nothing, since allocators read the clock.
unsafe extern "C" fn examine(
    file: *mut libc::dl_phdr_info,
    _: usize,
    wanted: *mut c_void,
) -> c_int {
    // SAFETY: the dynamic linker describes a loaded file, and `wanted` is that of `is_system`.
    let (segments, path, offset) = unsafe {
        let file = &*file;
        (
            slice::from_raw_parts(file.dlpi_phdr, file.dlpi_phnum.into()),
            CStr::from_ptr(file.dlpi_name).to_bytes(),
            (*wanted.cast::<u64>()).wrapping_sub(file.dlpi_addr),
        )
    };
    let holds_it = |segment: &libc::Elf64_Phdr| {
        segment.p_type == libc::PT_LOAD && offset.wrapping_sub(segment.p_vaddr) < segment.p_memsz
    };
    if !segments.iter().any(holds_it) {
        return GO_ON;
    }
    let name = path.rsplit(|&byte| byte == b'/').next().unwrap_or(path);
    let has = |part: &str| name.windows(part.len()).any(|window| window == part.as_bytes());
    if SYSTEM.split(' ').any(has) { YES } else { NO }
}
