//! Contexts that draw into a small pbuffer, so that there is a default framebuffer but no window.

use std::{
    ffi::{CString, c_char, c_void},
    ptr,
    sync::LazyLock,
};

use glutin_egl_sys::egl::{self, Egl, types::*};
use vertexlab_c::system;

/// The width and the height.
pub const SIDE: i32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Profile {
    Compatibility,
    Core,
    ForwardCompatible,
    Es,
}

struct Device {
    egl: Egl,
    display: EGLDisplay,
    config: EGLConfig,
}

unsafe impl Send for Device {}
unsafe impl Sync for Device {}

static DEVICE: LazyLock<Device> = LazyLock::new(|| unsafe {
    let egl = Egl::load_with(|name| proc_address(CString::new(name).unwrap().as_ptr()));
    let (mut devices, mut count) = ([ptr::null(); 16], 0);
    egl.QueryDevicesEXT(16, devices.as_mut_ptr(), &mut count);
    let wanted = [
        [egl::SURFACE_TYPE, egl::PBUFFER_BIT],
        [egl::RENDERABLE_TYPE, egl::OPENGL_BIT | egl::OPENGL_ES3_BIT],
        [egl::RED_SIZE, 8],
        [egl::ALPHA_SIZE, 8],
        [egl::DEPTH_SIZE, 24],
        [egl::STENCIL_SIZE, 8],
        [egl::NONE, 0],
    ];
    let open = |device: &EGLDeviceEXT| {
        let display =
            egl.GetPlatformDisplayEXT(egl::PLATFORM_DEVICE_EXT, device.cast_mut(), ptr::null());
        let (mut config, mut count) = (ptr::null(), 0);
        egl.Initialize(display, ptr::null_mut(), ptr::null_mut());
        egl.ChooseConfig(display, wanted.as_ptr().cast(), &mut config, 1, &mut count);
        (count == 1).then_some((display, config))
    };
    let (display, config) = devices[..count as usize].iter().find_map(open).expect("an EGL device");
    Device { egl, display, config }
});

pub unsafe extern "C" fn proc_address(name: *const c_char) -> *const c_void {
    let function = system::symbol(c"eglGetProcAddress", &[c"libEGL.so.1"]);
    assert!(!function.is_null(), "libEGL.so.1 is missing");
    unsafe { std::mem::transmute::<*const c_void, vertexlab_c::VLloader>(function)(name) }
}

pub struct Native {
    surface: EGLSurface,
    context: EGLContext,
}

unsafe impl Sync for Native {}

impl Native {
    /// A new context, which is made current.
    pub fn new(profile: Profile, share: Option<&Native>) -> Self {
        let Device { egl, display, config } = &*DEVICE;
        let desktop = |mask, is_forward_compatible| {
            vec![
                [egl::CONTEXT_MAJOR_VERSION, 3],
                [egl::CONTEXT_MINOR_VERSION, 3],
                [egl::CONTEXT_OPENGL_PROFILE_MASK, mask],
                [egl::CONTEXT_OPENGL_FORWARD_COMPATIBLE, is_forward_compatible],
            ]
        };
        let mut attributes = match profile {
            Profile::Compatibility => vec![],
            Profile::Core => desktop(egl::CONTEXT_OPENGL_CORE_PROFILE_BIT, 0),
            Profile::ForwardCompatible => desktop(egl::CONTEXT_OPENGL_CORE_PROFILE_BIT, 1),
            Profile::Es => vec![[egl::CONTEXT_MAJOR_VERSION, 3]],
        };
        attributes.push([egl::NONE, 0]);
        let size = [egl::WIDTH, SIDE as u32, egl::HEIGHT, SIDE as u32, egl::NONE];
        let share = share.map_or(egl::NO_CONTEXT, |other| other.context);
        let native = unsafe {
            egl.BindAPI(if profile == Profile::Es { egl::OPENGL_ES_API } else { egl::OPENGL_API });
            Self {
                surface: egl.CreatePbufferSurface(*display, *config, size.as_ptr().cast()),
                context: egl.CreateContext(*display, *config, share, attributes.as_ptr().cast()),
            }
        };
        assert!(!native.context.is_null(), "the driver has no {profile:?} context");
        native.make_current();
        native
    }

    pub fn make_current(&self) {
        let Device { egl, display, .. } = &*DEVICE;
        assert_ne!(
            unsafe { egl.MakeCurrent(*display, self.surface, self.surface, self.context) },
            0
        );
    }

    pub fn release() {
        let Device { egl, display, .. } = &*DEVICE;
        unsafe { egl.MakeCurrent(*display, egl::NO_SURFACE, egl::NO_SURFACE, egl::NO_CONTEXT) };
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        let Device { egl, display, .. } = &*DEVICE;
        Self::release();
        unsafe {
            egl.DestroyContext(*display, self.context);
            egl.DestroySurface(*display, self.surface);
        }
    }
}
