/* Generated from the Khronos registry by crates/c/build. Include <vertexlab/gl.h>, not this file.
   It declares each OpenGL 1.5 call as vl..., and makes the standard names stand for those. */
void APIENTRY vlAccum(GLenum, GLfloat);
#undef glAccum
#define glAccum vlAccum
void APIENTRY vlActiveTexture(GLenum);
#undef glActiveTexture
#define glActiveTexture vlActiveTexture
#undef glActiveTextureARB
#define glActiveTextureARB vlActiveTexture
void APIENTRY vlAlphaFunc(GLenum, GLfloat);
#undef glAlphaFunc
#define glAlphaFunc vlAlphaFunc
GLboolean APIENTRY vlAreTexturesResident(GLsizei, const GLuint *, GLboolean *);
#undef glAreTexturesResident
#define glAreTexturesResident vlAreTexturesResident
#undef glAreTexturesResidentEXT
#define glAreTexturesResidentEXT vlAreTexturesResident
void APIENTRY vlArrayElement(GLint);
#undef glArrayElement
#define glArrayElement vlArrayElement
#undef glArrayElementEXT
#define glArrayElementEXT vlArrayElement
void APIENTRY vlBegin(GLenum);
#undef glBegin
#define glBegin vlBegin
void APIENTRY vlBeginQuery(GLenum, GLuint);
#undef glBeginQuery
#define glBeginQuery vlBeginQuery
#undef glBeginQueryARB
#define glBeginQueryARB vlBeginQuery
void APIENTRY vlBindBuffer(GLenum, GLuint);
#undef glBindBuffer
#define glBindBuffer vlBindBuffer
#undef glBindBufferARB
#define glBindBufferARB vlBindBuffer
void APIENTRY vlBindTexture(GLenum, GLuint);
#undef glBindTexture
#define glBindTexture vlBindTexture
#undef glBindTextureEXT
#define glBindTextureEXT vlBindTexture
void APIENTRY vlBitmap(GLsizei, GLsizei, GLfloat, GLfloat, GLfloat, GLfloat, const GLubyte *);
#undef glBitmap
#define glBitmap vlBitmap
void APIENTRY vlBlendColor(GLfloat, GLfloat, GLfloat, GLfloat);
#undef glBlendColor
#define glBlendColor vlBlendColor
#undef glBlendColorEXT
#define glBlendColorEXT vlBlendColor
void APIENTRY vlBlendEquation(GLenum);
#undef glBlendEquation
#define glBlendEquation vlBlendEquation
#undef glBlendEquationEXT
#define glBlendEquationEXT vlBlendEquation
void APIENTRY vlBlendFunc(GLenum, GLenum);
#undef glBlendFunc
#define glBlendFunc vlBlendFunc
void APIENTRY vlBlendFuncSeparate(GLenum, GLenum, GLenum, GLenum);
#undef glBlendFuncSeparate
#define glBlendFuncSeparate vlBlendFuncSeparate
#undef glBlendFuncSeparateEXT
#define glBlendFuncSeparateEXT vlBlendFuncSeparate
void APIENTRY vlBufferData(GLenum, GLsizeiptr, const void *, GLenum);
#undef glBufferData
#define glBufferData vlBufferData
#undef glBufferDataARB
#define glBufferDataARB vlBufferData
void APIENTRY vlBufferSubData(GLenum, GLintptr, GLsizeiptr, const void *);
#undef glBufferSubData
#define glBufferSubData vlBufferSubData
#undef glBufferSubDataARB
#define glBufferSubDataARB vlBufferSubData
void APIENTRY vlCallList(GLuint);
#undef glCallList
#define glCallList vlCallList
void APIENTRY vlCallLists(GLsizei, GLenum, const void *);
#undef glCallLists
#define glCallLists vlCallLists
void APIENTRY vlClear(GLbitfield);
#undef glClear
#define glClear vlClear
void APIENTRY vlClearAccum(GLfloat, GLfloat, GLfloat, GLfloat);
#undef glClearAccum
#define glClearAccum vlClearAccum
void APIENTRY vlClearColor(GLfloat, GLfloat, GLfloat, GLfloat);
#undef glClearColor
#define glClearColor vlClearColor
void APIENTRY vlClearDepth(GLdouble);
#undef glClearDepth
#define glClearDepth vlClearDepth
void APIENTRY vlClearIndex(GLfloat);
#undef glClearIndex
#define glClearIndex vlClearIndex
void APIENTRY vlClearStencil(GLint);
#undef glClearStencil
#define glClearStencil vlClearStencil
void APIENTRY vlClientActiveTexture(GLenum);
#undef glClientActiveTexture
#define glClientActiveTexture vlClientActiveTexture
#undef glClientActiveTextureARB
#define glClientActiveTextureARB vlClientActiveTexture
void APIENTRY vlClipPlane(GLenum, const GLdouble *);
#undef glClipPlane
#define glClipPlane vlClipPlane
void APIENTRY vlColor3b(GLbyte, GLbyte, GLbyte);
#undef glColor3b
#define glColor3b vlColor3b
void APIENTRY vlColor3bv(const GLbyte *);
#undef glColor3bv
#define glColor3bv vlColor3bv
void APIENTRY vlColor3d(GLdouble, GLdouble, GLdouble);
#undef glColor3d
#define glColor3d vlColor3d
void APIENTRY vlColor3dv(const GLdouble *);
#undef glColor3dv
#define glColor3dv vlColor3dv
void APIENTRY vlColor3f(GLfloat, GLfloat, GLfloat);
#undef glColor3f
#define glColor3f vlColor3f
void APIENTRY vlColor3fv(const GLfloat *);
#undef glColor3fv
#define glColor3fv vlColor3fv
void APIENTRY vlColor3i(GLint, GLint, GLint);
#undef glColor3i
#define glColor3i vlColor3i
void APIENTRY vlColor3iv(const GLint *);
#undef glColor3iv
#define glColor3iv vlColor3iv
void APIENTRY vlColor3s(GLshort, GLshort, GLshort);
#undef glColor3s
#define glColor3s vlColor3s
void APIENTRY vlColor3sv(const GLshort *);
#undef glColor3sv
#define glColor3sv vlColor3sv
void APIENTRY vlColor3ub(GLubyte, GLubyte, GLubyte);
#undef glColor3ub
#define glColor3ub vlColor3ub
void APIENTRY vlColor3ubv(const GLubyte *);
#undef glColor3ubv
#define glColor3ubv vlColor3ubv
void APIENTRY vlColor3ui(GLuint, GLuint, GLuint);
#undef glColor3ui
#define glColor3ui vlColor3ui
void APIENTRY vlColor3uiv(const GLuint *);
#undef glColor3uiv
#define glColor3uiv vlColor3uiv
void APIENTRY vlColor3us(GLushort, GLushort, GLushort);
#undef glColor3us
#define glColor3us vlColor3us
void APIENTRY vlColor3usv(const GLushort *);
#undef glColor3usv
#define glColor3usv vlColor3usv
void APIENTRY vlColor4b(GLbyte, GLbyte, GLbyte, GLbyte);
#undef glColor4b
#define glColor4b vlColor4b
void APIENTRY vlColor4bv(const GLbyte *);
#undef glColor4bv
#define glColor4bv vlColor4bv
void APIENTRY vlColor4d(GLdouble, GLdouble, GLdouble, GLdouble);
#undef glColor4d
#define glColor4d vlColor4d
void APIENTRY vlColor4dv(const GLdouble *);
#undef glColor4dv
#define glColor4dv vlColor4dv
void APIENTRY vlColor4f(GLfloat, GLfloat, GLfloat, GLfloat);
#undef glColor4f
#define glColor4f vlColor4f
void APIENTRY vlColor4fv(const GLfloat *);
#undef glColor4fv
#define glColor4fv vlColor4fv
void APIENTRY vlColor4i(GLint, GLint, GLint, GLint);
#undef glColor4i
#define glColor4i vlColor4i
void APIENTRY vlColor4iv(const GLint *);
#undef glColor4iv
#define glColor4iv vlColor4iv
void APIENTRY vlColor4s(GLshort, GLshort, GLshort, GLshort);
#undef glColor4s
#define glColor4s vlColor4s
void APIENTRY vlColor4sv(const GLshort *);
#undef glColor4sv
#define glColor4sv vlColor4sv
void APIENTRY vlColor4ub(GLubyte, GLubyte, GLubyte, GLubyte);
#undef glColor4ub
#define glColor4ub vlColor4ub
void APIENTRY vlColor4ubv(const GLubyte *);
#undef glColor4ubv
#define glColor4ubv vlColor4ubv
void APIENTRY vlColor4ui(GLuint, GLuint, GLuint, GLuint);
#undef glColor4ui
#define glColor4ui vlColor4ui
void APIENTRY vlColor4uiv(const GLuint *);
#undef glColor4uiv
#define glColor4uiv vlColor4uiv
void APIENTRY vlColor4us(GLushort, GLushort, GLushort, GLushort);
#undef glColor4us
#define glColor4us vlColor4us
void APIENTRY vlColor4usv(const GLushort *);
#undef glColor4usv
#define glColor4usv vlColor4usv
void APIENTRY vlColorMask(GLboolean, GLboolean, GLboolean, GLboolean);
#undef glColorMask
#define glColorMask vlColorMask
void APIENTRY vlColorMaterial(GLenum, GLenum);
#undef glColorMaterial
#define glColorMaterial vlColorMaterial
void APIENTRY vlColorPointer(GLint, GLenum, GLsizei, const void *);
#undef glColorPointer
#define glColorPointer vlColorPointer
void APIENTRY vlColorPointerEXT(GLint, GLenum, GLsizei, GLsizei, const void *);
#undef glColorPointerEXT
#define glColorPointerEXT vlColorPointerEXT
void APIENTRY vlCompressedTexImage1D(GLenum, GLint, GLenum, GLsizei, GLint, GLsizei, const void *);
#undef glCompressedTexImage1D
#define glCompressedTexImage1D vlCompressedTexImage1D
#undef glCompressedTexImage1DARB
#define glCompressedTexImage1DARB vlCompressedTexImage1D
void APIENTRY vlCompressedTexImage2D(GLenum, GLint, GLenum, GLsizei, GLsizei, GLint, GLsizei, const void *);
#undef glCompressedTexImage2D
#define glCompressedTexImage2D vlCompressedTexImage2D
#undef glCompressedTexImage2DARB
#define glCompressedTexImage2DARB vlCompressedTexImage2D
void APIENTRY vlCompressedTexImage3D(GLenum, GLint, GLenum, GLsizei, GLsizei, GLsizei, GLint, GLsizei, const void *);
#undef glCompressedTexImage3D
#define glCompressedTexImage3D vlCompressedTexImage3D
#undef glCompressedTexImage3DARB
#define glCompressedTexImage3DARB vlCompressedTexImage3D
void APIENTRY vlCompressedTexSubImage1D(GLenum, GLint, GLint, GLsizei, GLenum, GLsizei, const void *);
#undef glCompressedTexSubImage1D
#define glCompressedTexSubImage1D vlCompressedTexSubImage1D
#undef glCompressedTexSubImage1DARB
#define glCompressedTexSubImage1DARB vlCompressedTexSubImage1D
void APIENTRY vlCompressedTexSubImage2D(GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLsizei, const void *);
#undef glCompressedTexSubImage2D
#define glCompressedTexSubImage2D vlCompressedTexSubImage2D
#undef glCompressedTexSubImage2DARB
#define glCompressedTexSubImage2DARB vlCompressedTexSubImage2D
void APIENTRY vlCompressedTexSubImage3D(GLenum, GLint, GLint, GLint, GLint, GLsizei, GLsizei, GLsizei, GLenum, GLsizei, const void *);
#undef glCompressedTexSubImage3D
#define glCompressedTexSubImage3D vlCompressedTexSubImage3D
#undef glCompressedTexSubImage3DARB
#define glCompressedTexSubImage3DARB vlCompressedTexSubImage3D
void APIENTRY vlCopyPixels(GLint, GLint, GLsizei, GLsizei, GLenum);
#undef glCopyPixels
#define glCopyPixels vlCopyPixels
void APIENTRY vlCopyTexImage1D(GLenum, GLint, GLenum, GLint, GLint, GLsizei, GLint);
#undef glCopyTexImage1D
#define glCopyTexImage1D vlCopyTexImage1D
#undef glCopyTexImage1DEXT
#define glCopyTexImage1DEXT vlCopyTexImage1D
void APIENTRY vlCopyTexImage2D(GLenum, GLint, GLenum, GLint, GLint, GLsizei, GLsizei, GLint);
#undef glCopyTexImage2D
#define glCopyTexImage2D vlCopyTexImage2D
#undef glCopyTexImage2DEXT
#define glCopyTexImage2DEXT vlCopyTexImage2D
void APIENTRY vlCopyTexSubImage1D(GLenum, GLint, GLint, GLint, GLint, GLsizei);
#undef glCopyTexSubImage1D
#define glCopyTexSubImage1D vlCopyTexSubImage1D
#undef glCopyTexSubImage1DEXT
#define glCopyTexSubImage1DEXT vlCopyTexSubImage1D
void APIENTRY vlCopyTexSubImage2D(GLenum, GLint, GLint, GLint, GLint, GLint, GLsizei, GLsizei);
#undef glCopyTexSubImage2D
#define glCopyTexSubImage2D vlCopyTexSubImage2D
#undef glCopyTexSubImage2DEXT
#define glCopyTexSubImage2DEXT vlCopyTexSubImage2D
void APIENTRY vlCopyTexSubImage3D(GLenum, GLint, GLint, GLint, GLint, GLint, GLint, GLsizei, GLsizei);
#undef glCopyTexSubImage3D
#define glCopyTexSubImage3D vlCopyTexSubImage3D
#undef glCopyTexSubImage3DEXT
#define glCopyTexSubImage3DEXT vlCopyTexSubImage3D
void APIENTRY vlCullFace(GLenum);
#undef glCullFace
#define glCullFace vlCullFace
void APIENTRY vlDeleteBuffers(GLsizei, const GLuint *);
#undef glDeleteBuffers
#define glDeleteBuffers vlDeleteBuffers
#undef glDeleteBuffersARB
#define glDeleteBuffersARB vlDeleteBuffers
void APIENTRY vlDeleteLists(GLuint, GLsizei);
#undef glDeleteLists
#define glDeleteLists vlDeleteLists
void APIENTRY vlDeleteQueries(GLsizei, const GLuint *);
#undef glDeleteQueries
#define glDeleteQueries vlDeleteQueries
#undef glDeleteQueriesARB
#define glDeleteQueriesARB vlDeleteQueries
void APIENTRY vlDeleteTextures(GLsizei, const GLuint *);
#undef glDeleteTextures
#define glDeleteTextures vlDeleteTextures
#undef glDeleteTexturesEXT
#define glDeleteTexturesEXT vlDeleteTextures
void APIENTRY vlDepthFunc(GLenum);
#undef glDepthFunc
#define glDepthFunc vlDepthFunc
void APIENTRY vlDepthMask(GLboolean);
#undef glDepthMask
#define glDepthMask vlDepthMask
void APIENTRY vlDepthRange(GLdouble, GLdouble);
#undef glDepthRange
#define glDepthRange vlDepthRange
void APIENTRY vlDisable(GLenum);
#undef glDisable
#define glDisable vlDisable
void APIENTRY vlDisableClientState(GLenum);
#undef glDisableClientState
#define glDisableClientState vlDisableClientState
void APIENTRY vlDrawArrays(GLenum, GLint, GLsizei);
#undef glDrawArrays
#define glDrawArrays vlDrawArrays
#undef glDrawArraysEXT
#define glDrawArraysEXT vlDrawArrays
void APIENTRY vlDrawBuffer(GLenum);
#undef glDrawBuffer
#define glDrawBuffer vlDrawBuffer
void APIENTRY vlDrawElements(GLenum, GLsizei, GLenum, const void *);
#undef glDrawElements
#define glDrawElements vlDrawElements
void APIENTRY vlDrawPixels(GLsizei, GLsizei, GLenum, GLenum, const void *);
#undef glDrawPixels
#define glDrawPixels vlDrawPixels
void APIENTRY vlDrawRangeElements(GLenum, GLuint, GLuint, GLsizei, GLenum, const void *);
#undef glDrawRangeElements
#define glDrawRangeElements vlDrawRangeElements
#undef glDrawRangeElementsEXT
#define glDrawRangeElementsEXT vlDrawRangeElements
void APIENTRY vlEdgeFlag(GLboolean);
#undef glEdgeFlag
#define glEdgeFlag vlEdgeFlag
void APIENTRY vlEdgeFlagPointer(GLsizei, const void *);
#undef glEdgeFlagPointer
#define glEdgeFlagPointer vlEdgeFlagPointer
void APIENTRY vlEdgeFlagPointerEXT(GLsizei, GLsizei, const GLboolean *);
#undef glEdgeFlagPointerEXT
#define glEdgeFlagPointerEXT vlEdgeFlagPointerEXT
void APIENTRY vlEdgeFlagv(const GLboolean *);
#undef glEdgeFlagv
#define glEdgeFlagv vlEdgeFlagv
void APIENTRY vlEnable(GLenum);
#undef glEnable
#define glEnable vlEnable
void APIENTRY vlEnableClientState(GLenum);
#undef glEnableClientState
#define glEnableClientState vlEnableClientState
void APIENTRY vlEnd(void);
#undef glEnd
#define glEnd vlEnd
void APIENTRY vlEndList(void);
#undef glEndList
#define glEndList vlEndList
void APIENTRY vlEndQuery(GLenum);
#undef glEndQuery
#define glEndQuery vlEndQuery
#undef glEndQueryARB
#define glEndQueryARB vlEndQuery
void APIENTRY vlEvalCoord1d(GLdouble);
#undef glEvalCoord1d
#define glEvalCoord1d vlEvalCoord1d
void APIENTRY vlEvalCoord1dv(const GLdouble *);
#undef glEvalCoord1dv
#define glEvalCoord1dv vlEvalCoord1dv
void APIENTRY vlEvalCoord1f(GLfloat);
#undef glEvalCoord1f
#define glEvalCoord1f vlEvalCoord1f
void APIENTRY vlEvalCoord1fv(const GLfloat *);
#undef glEvalCoord1fv
#define glEvalCoord1fv vlEvalCoord1fv
void APIENTRY vlEvalCoord2d(GLdouble, GLdouble);
#undef glEvalCoord2d
#define glEvalCoord2d vlEvalCoord2d
void APIENTRY vlEvalCoord2dv(const GLdouble *);
#undef glEvalCoord2dv
#define glEvalCoord2dv vlEvalCoord2dv
void APIENTRY vlEvalCoord2f(GLfloat, GLfloat);
#undef glEvalCoord2f
#define glEvalCoord2f vlEvalCoord2f
void APIENTRY vlEvalCoord2fv(const GLfloat *);
#undef glEvalCoord2fv
#define glEvalCoord2fv vlEvalCoord2fv
void APIENTRY vlEvalMesh1(GLenum, GLint, GLint);
#undef glEvalMesh1
#define glEvalMesh1 vlEvalMesh1
void APIENTRY vlEvalMesh2(GLenum, GLint, GLint, GLint, GLint);
#undef glEvalMesh2
#define glEvalMesh2 vlEvalMesh2
void APIENTRY vlEvalPoint1(GLint);
#undef glEvalPoint1
#define glEvalPoint1 vlEvalPoint1
void APIENTRY vlEvalPoint2(GLint, GLint);
#undef glEvalPoint2
#define glEvalPoint2 vlEvalPoint2
void APIENTRY vlFeedbackBuffer(GLsizei, GLenum, GLfloat *);
#undef glFeedbackBuffer
#define glFeedbackBuffer vlFeedbackBuffer
void APIENTRY vlFinish(void);
#undef glFinish
#define glFinish vlFinish
void APIENTRY vlFlush(void);
#undef glFlush
#define glFlush vlFlush
void APIENTRY vlFogCoordPointer(GLenum, GLsizei, const void *);
#undef glFogCoordPointer
#define glFogCoordPointer vlFogCoordPointer
#undef glFogCoordPointerEXT
#define glFogCoordPointerEXT vlFogCoordPointer
void APIENTRY vlFogCoordd(GLdouble);
#undef glFogCoordd
#define glFogCoordd vlFogCoordd
#undef glFogCoorddEXT
#define glFogCoorddEXT vlFogCoordd
void APIENTRY vlFogCoorddv(const GLdouble *);
#undef glFogCoorddv
#define glFogCoorddv vlFogCoorddv
#undef glFogCoorddvEXT
#define glFogCoorddvEXT vlFogCoorddv
void APIENTRY vlFogCoordf(GLfloat);
#undef glFogCoordf
#define glFogCoordf vlFogCoordf
#undef glFogCoordfEXT
#define glFogCoordfEXT vlFogCoordf
void APIENTRY vlFogCoordfv(const GLfloat *);
#undef glFogCoordfv
#define glFogCoordfv vlFogCoordfv
#undef glFogCoordfvEXT
#define glFogCoordfvEXT vlFogCoordfv
void APIENTRY vlFogf(GLenum, GLfloat);
#undef glFogf
#define glFogf vlFogf
void APIENTRY vlFogfv(GLenum, const GLfloat *);
#undef glFogfv
#define glFogfv vlFogfv
void APIENTRY vlFogi(GLenum, GLint);
#undef glFogi
#define glFogi vlFogi
void APIENTRY vlFogiv(GLenum, const GLint *);
#undef glFogiv
#define glFogiv vlFogiv
void APIENTRY vlFrontFace(GLenum);
#undef glFrontFace
#define glFrontFace vlFrontFace
void APIENTRY vlFrustum(GLdouble, GLdouble, GLdouble, GLdouble, GLdouble, GLdouble);
#undef glFrustum
#define glFrustum vlFrustum
void APIENTRY vlGenBuffers(GLsizei, GLuint *);
#undef glGenBuffers
#define glGenBuffers vlGenBuffers
#undef glGenBuffersARB
#define glGenBuffersARB vlGenBuffers
GLuint APIENTRY vlGenLists(GLsizei);
#undef glGenLists
#define glGenLists vlGenLists
void APIENTRY vlGenQueries(GLsizei, GLuint *);
#undef glGenQueries
#define glGenQueries vlGenQueries
#undef glGenQueriesARB
#define glGenQueriesARB vlGenQueries
void APIENTRY vlGenTextures(GLsizei, GLuint *);
#undef glGenTextures
#define glGenTextures vlGenTextures
#undef glGenTexturesEXT
#define glGenTexturesEXT vlGenTextures
void APIENTRY vlGetBooleanv(GLenum, GLboolean *);
#undef glGetBooleanv
#define glGetBooleanv vlGetBooleanv
void APIENTRY vlGetBufferParameteriv(GLenum, GLenum, GLint *);
#undef glGetBufferParameteriv
#define glGetBufferParameteriv vlGetBufferParameteriv
#undef glGetBufferParameterivARB
#define glGetBufferParameterivARB vlGetBufferParameteriv
void APIENTRY vlGetBufferPointerv(GLenum, GLenum, void **);
#undef glGetBufferPointerv
#define glGetBufferPointerv vlGetBufferPointerv
#undef glGetBufferPointervARB
#define glGetBufferPointervARB vlGetBufferPointerv
void APIENTRY vlGetBufferSubData(GLenum, GLintptr, GLsizeiptr, void *);
#undef glGetBufferSubData
#define glGetBufferSubData vlGetBufferSubData
#undef glGetBufferSubDataARB
#define glGetBufferSubDataARB vlGetBufferSubData
void APIENTRY vlGetClipPlane(GLenum, GLdouble *);
#undef glGetClipPlane
#define glGetClipPlane vlGetClipPlane
void APIENTRY vlGetCompressedTexImage(GLenum, GLint, void *);
#undef glGetCompressedTexImage
#define glGetCompressedTexImage vlGetCompressedTexImage
#undef glGetCompressedTexImageARB
#define glGetCompressedTexImageARB vlGetCompressedTexImage
void APIENTRY vlGetDoublev(GLenum, GLdouble *);
#undef glGetDoublev
#define glGetDoublev vlGetDoublev
GLenum APIENTRY vlGetError(void);
#undef glGetError
#define glGetError vlGetError
void APIENTRY vlGetFloatv(GLenum, GLfloat *);
#undef glGetFloatv
#define glGetFloatv vlGetFloatv
void APIENTRY vlGetIntegerv(GLenum, GLint *);
#undef glGetIntegerv
#define glGetIntegerv vlGetIntegerv
void APIENTRY vlGetLightfv(GLenum, GLenum, GLfloat *);
#undef glGetLightfv
#define glGetLightfv vlGetLightfv
void APIENTRY vlGetLightiv(GLenum, GLenum, GLint *);
#undef glGetLightiv
#define glGetLightiv vlGetLightiv
void APIENTRY vlGetMapdv(GLenum, GLenum, GLdouble *);
#undef glGetMapdv
#define glGetMapdv vlGetMapdv
void APIENTRY vlGetMapfv(GLenum, GLenum, GLfloat *);
#undef glGetMapfv
#define glGetMapfv vlGetMapfv
void APIENTRY vlGetMapiv(GLenum, GLenum, GLint *);
#undef glGetMapiv
#define glGetMapiv vlGetMapiv
void APIENTRY vlGetMaterialfv(GLenum, GLenum, GLfloat *);
#undef glGetMaterialfv
#define glGetMaterialfv vlGetMaterialfv
void APIENTRY vlGetMaterialiv(GLenum, GLenum, GLint *);
#undef glGetMaterialiv
#define glGetMaterialiv vlGetMaterialiv
void APIENTRY vlGetPixelMapfv(GLenum, GLfloat *);
#undef glGetPixelMapfv
#define glGetPixelMapfv vlGetPixelMapfv
void APIENTRY vlGetPixelMapuiv(GLenum, GLuint *);
#undef glGetPixelMapuiv
#define glGetPixelMapuiv vlGetPixelMapuiv
void APIENTRY vlGetPixelMapusv(GLenum, GLushort *);
#undef glGetPixelMapusv
#define glGetPixelMapusv vlGetPixelMapusv
void APIENTRY vlGetPointerv(GLenum, void **);
#undef glGetPointerv
#define glGetPointerv vlGetPointerv
#undef glGetPointervEXT
#define glGetPointervEXT vlGetPointerv
void APIENTRY vlGetPolygonStipple(GLubyte *);
#undef glGetPolygonStipple
#define glGetPolygonStipple vlGetPolygonStipple
void APIENTRY vlGetQueryObjectiv(GLuint, GLenum, GLint *);
#undef glGetQueryObjectiv
#define glGetQueryObjectiv vlGetQueryObjectiv
#undef glGetQueryObjectivARB
#define glGetQueryObjectivARB vlGetQueryObjectiv
#undef glGetQueryObjectivEXT
#define glGetQueryObjectivEXT vlGetQueryObjectiv
void APIENTRY vlGetQueryObjectuiv(GLuint, GLenum, GLuint *);
#undef glGetQueryObjectuiv
#define glGetQueryObjectuiv vlGetQueryObjectuiv
#undef glGetQueryObjectuivARB
#define glGetQueryObjectuivARB vlGetQueryObjectuiv
void APIENTRY vlGetQueryiv(GLenum, GLenum, GLint *);
#undef glGetQueryiv
#define glGetQueryiv vlGetQueryiv
#undef glGetQueryivARB
#define glGetQueryivARB vlGetQueryiv
const GLubyte * APIENTRY vlGetString(GLenum);
#undef glGetString
#define glGetString vlGetString
void APIENTRY vlGetTexEnvfv(GLenum, GLenum, GLfloat *);
#undef glGetTexEnvfv
#define glGetTexEnvfv vlGetTexEnvfv
void APIENTRY vlGetTexEnviv(GLenum, GLenum, GLint *);
#undef glGetTexEnviv
#define glGetTexEnviv vlGetTexEnviv
void APIENTRY vlGetTexGendv(GLenum, GLenum, GLdouble *);
#undef glGetTexGendv
#define glGetTexGendv vlGetTexGendv
void APIENTRY vlGetTexGenfv(GLenum, GLenum, GLfloat *);
#undef glGetTexGenfv
#define glGetTexGenfv vlGetTexGenfv
void APIENTRY vlGetTexGeniv(GLenum, GLenum, GLint *);
#undef glGetTexGeniv
#define glGetTexGeniv vlGetTexGeniv
void APIENTRY vlGetTexImage(GLenum, GLint, GLenum, GLenum, void *);
#undef glGetTexImage
#define glGetTexImage vlGetTexImage
void APIENTRY vlGetTexLevelParameterfv(GLenum, GLint, GLenum, GLfloat *);
#undef glGetTexLevelParameterfv
#define glGetTexLevelParameterfv vlGetTexLevelParameterfv
void APIENTRY vlGetTexLevelParameteriv(GLenum, GLint, GLenum, GLint *);
#undef glGetTexLevelParameteriv
#define glGetTexLevelParameteriv vlGetTexLevelParameteriv
void APIENTRY vlGetTexParameterfv(GLenum, GLenum, GLfloat *);
#undef glGetTexParameterfv
#define glGetTexParameterfv vlGetTexParameterfv
void APIENTRY vlGetTexParameteriv(GLenum, GLenum, GLint *);
#undef glGetTexParameteriv
#define glGetTexParameteriv vlGetTexParameteriv
void APIENTRY vlHint(GLenum, GLenum);
#undef glHint
#define glHint vlHint
void APIENTRY vlIndexMask(GLuint);
#undef glIndexMask
#define glIndexMask vlIndexMask
void APIENTRY vlIndexPointer(GLenum, GLsizei, const void *);
#undef glIndexPointer
#define glIndexPointer vlIndexPointer
void APIENTRY vlIndexPointerEXT(GLenum, GLsizei, GLsizei, const void *);
#undef glIndexPointerEXT
#define glIndexPointerEXT vlIndexPointerEXT
void APIENTRY vlIndexd(GLdouble);
#undef glIndexd
#define glIndexd vlIndexd
void APIENTRY vlIndexdv(const GLdouble *);
#undef glIndexdv
#define glIndexdv vlIndexdv
void APIENTRY vlIndexf(GLfloat);
#undef glIndexf
#define glIndexf vlIndexf
void APIENTRY vlIndexfv(const GLfloat *);
#undef glIndexfv
#define glIndexfv vlIndexfv
void APIENTRY vlIndexi(GLint);
#undef glIndexi
#define glIndexi vlIndexi
void APIENTRY vlIndexiv(const GLint *);
#undef glIndexiv
#define glIndexiv vlIndexiv
void APIENTRY vlIndexs(GLshort);
#undef glIndexs
#define glIndexs vlIndexs
void APIENTRY vlIndexsv(const GLshort *);
#undef glIndexsv
#define glIndexsv vlIndexsv
void APIENTRY vlIndexub(GLubyte);
#undef glIndexub
#define glIndexub vlIndexub
void APIENTRY vlIndexubv(const GLubyte *);
#undef glIndexubv
#define glIndexubv vlIndexubv
void APIENTRY vlInitNames(void);
#undef glInitNames
#define glInitNames vlInitNames
void APIENTRY vlInterleavedArrays(GLenum, GLsizei, const void *);
#undef glInterleavedArrays
#define glInterleavedArrays vlInterleavedArrays
GLboolean APIENTRY vlIsBuffer(GLuint);
#undef glIsBuffer
#define glIsBuffer vlIsBuffer
#undef glIsBufferARB
#define glIsBufferARB vlIsBuffer
GLboolean APIENTRY vlIsEnabled(GLenum);
#undef glIsEnabled
#define glIsEnabled vlIsEnabled
GLboolean APIENTRY vlIsList(GLuint);
#undef glIsList
#define glIsList vlIsList
GLboolean APIENTRY vlIsQuery(GLuint);
#undef glIsQuery
#define glIsQuery vlIsQuery
#undef glIsQueryARB
#define glIsQueryARB vlIsQuery
GLboolean APIENTRY vlIsTexture(GLuint);
#undef glIsTexture
#define glIsTexture vlIsTexture
#undef glIsTextureEXT
#define glIsTextureEXT vlIsTexture
void APIENTRY vlLightModelf(GLenum, GLfloat);
#undef glLightModelf
#define glLightModelf vlLightModelf
void APIENTRY vlLightModelfv(GLenum, const GLfloat *);
#undef glLightModelfv
#define glLightModelfv vlLightModelfv
void APIENTRY vlLightModeli(GLenum, GLint);
#undef glLightModeli
#define glLightModeli vlLightModeli
void APIENTRY vlLightModeliv(GLenum, const GLint *);
#undef glLightModeliv
#define glLightModeliv vlLightModeliv
void APIENTRY vlLightf(GLenum, GLenum, GLfloat);
#undef glLightf
#define glLightf vlLightf
void APIENTRY vlLightfv(GLenum, GLenum, const GLfloat *);
#undef glLightfv
#define glLightfv vlLightfv
void APIENTRY vlLighti(GLenum, GLenum, GLint);
#undef glLighti
#define glLighti vlLighti
void APIENTRY vlLightiv(GLenum, GLenum, const GLint *);
#undef glLightiv
#define glLightiv vlLightiv
void APIENTRY vlLineStipple(GLint, GLushort);
#undef glLineStipple
#define glLineStipple vlLineStipple
void APIENTRY vlLineWidth(GLfloat);
#undef glLineWidth
#define glLineWidth vlLineWidth
void APIENTRY vlListBase(GLuint);
#undef glListBase
#define glListBase vlListBase
void APIENTRY vlLoadIdentity(void);
#undef glLoadIdentity
#define glLoadIdentity vlLoadIdentity
void APIENTRY vlLoadMatrixd(const GLdouble *);
#undef glLoadMatrixd
#define glLoadMatrixd vlLoadMatrixd
void APIENTRY vlLoadMatrixf(const GLfloat *);
#undef glLoadMatrixf
#define glLoadMatrixf vlLoadMatrixf
void APIENTRY vlLoadName(GLuint);
#undef glLoadName
#define glLoadName vlLoadName
void APIENTRY vlLoadTransposeMatrixd(const GLdouble *);
#undef glLoadTransposeMatrixd
#define glLoadTransposeMatrixd vlLoadTransposeMatrixd
#undef glLoadTransposeMatrixdARB
#define glLoadTransposeMatrixdARB vlLoadTransposeMatrixd
void APIENTRY vlLoadTransposeMatrixf(const GLfloat *);
#undef glLoadTransposeMatrixf
#define glLoadTransposeMatrixf vlLoadTransposeMatrixf
#undef glLoadTransposeMatrixfARB
#define glLoadTransposeMatrixfARB vlLoadTransposeMatrixf
void APIENTRY vlLockArraysEXT(GLint, GLsizei);
#undef glLockArraysEXT
#define glLockArraysEXT vlLockArraysEXT
void APIENTRY vlLogicOp(GLenum);
#undef glLogicOp
#define glLogicOp vlLogicOp
void APIENTRY vlMap1d(GLenum, GLdouble, GLdouble, GLint, GLint, const GLdouble *);
#undef glMap1d
#define glMap1d vlMap1d
void APIENTRY vlMap1f(GLenum, GLfloat, GLfloat, GLint, GLint, const GLfloat *);
#undef glMap1f
#define glMap1f vlMap1f
void APIENTRY vlMap2d(GLenum, GLdouble, GLdouble, GLint, GLint, GLdouble, GLdouble, GLint, GLint, const GLdouble *);
#undef glMap2d
#define glMap2d vlMap2d
void APIENTRY vlMap2f(GLenum, GLfloat, GLfloat, GLint, GLint, GLfloat, GLfloat, GLint, GLint, const GLfloat *);
#undef glMap2f
#define glMap2f vlMap2f
void * APIENTRY vlMapBuffer(GLenum, GLenum);
#undef glMapBuffer
#define glMapBuffer vlMapBuffer
#undef glMapBufferARB
#define glMapBufferARB vlMapBuffer
void APIENTRY vlMapGrid1d(GLint, GLdouble, GLdouble);
#undef glMapGrid1d
#define glMapGrid1d vlMapGrid1d
void APIENTRY vlMapGrid1f(GLint, GLfloat, GLfloat);
#undef glMapGrid1f
#define glMapGrid1f vlMapGrid1f
void APIENTRY vlMapGrid2d(GLint, GLdouble, GLdouble, GLint, GLdouble, GLdouble);
#undef glMapGrid2d
#define glMapGrid2d vlMapGrid2d
void APIENTRY vlMapGrid2f(GLint, GLfloat, GLfloat, GLint, GLfloat, GLfloat);
#undef glMapGrid2f
#define glMapGrid2f vlMapGrid2f
void APIENTRY vlMaterialf(GLenum, GLenum, GLfloat);
#undef glMaterialf
#define glMaterialf vlMaterialf
void APIENTRY vlMaterialfv(GLenum, GLenum, const GLfloat *);
#undef glMaterialfv
#define glMaterialfv vlMaterialfv
void APIENTRY vlMateriali(GLenum, GLenum, GLint);
#undef glMateriali
#define glMateriali vlMateriali
void APIENTRY vlMaterialiv(GLenum, GLenum, const GLint *);
#undef glMaterialiv
#define glMaterialiv vlMaterialiv
void APIENTRY vlMatrixMode(GLenum);
#undef glMatrixMode
#define glMatrixMode vlMatrixMode
void APIENTRY vlMultMatrixd(const GLdouble *);
#undef glMultMatrixd
#define glMultMatrixd vlMultMatrixd
void APIENTRY vlMultMatrixf(const GLfloat *);
#undef glMultMatrixf
#define glMultMatrixf vlMultMatrixf
void APIENTRY vlMultTransposeMatrixd(const GLdouble *);
#undef glMultTransposeMatrixd
#define glMultTransposeMatrixd vlMultTransposeMatrixd
#undef glMultTransposeMatrixdARB
#define glMultTransposeMatrixdARB vlMultTransposeMatrixd
void APIENTRY vlMultTransposeMatrixf(const GLfloat *);
#undef glMultTransposeMatrixf
#define glMultTransposeMatrixf vlMultTransposeMatrixf
#undef glMultTransposeMatrixfARB
#define glMultTransposeMatrixfARB vlMultTransposeMatrixf
void APIENTRY vlMultiDrawArrays(GLenum, const GLint *, const GLsizei *, GLsizei);
#undef glMultiDrawArrays
#define glMultiDrawArrays vlMultiDrawArrays
#undef glMultiDrawArraysEXT
#define glMultiDrawArraysEXT vlMultiDrawArrays
void APIENTRY vlMultiDrawElements(GLenum, const GLsizei *, GLenum, const void *const *, GLsizei);
#undef glMultiDrawElements
#define glMultiDrawElements vlMultiDrawElements
#undef glMultiDrawElementsEXT
#define glMultiDrawElementsEXT vlMultiDrawElements
void APIENTRY vlMultiTexCoord1d(GLenum, GLdouble);
#undef glMultiTexCoord1d
#define glMultiTexCoord1d vlMultiTexCoord1d
#undef glMultiTexCoord1dARB
#define glMultiTexCoord1dARB vlMultiTexCoord1d
void APIENTRY vlMultiTexCoord1dv(GLenum, const GLdouble *);
#undef glMultiTexCoord1dv
#define glMultiTexCoord1dv vlMultiTexCoord1dv
#undef glMultiTexCoord1dvARB
#define glMultiTexCoord1dvARB vlMultiTexCoord1dv
void APIENTRY vlMultiTexCoord1f(GLenum, GLfloat);
#undef glMultiTexCoord1f
#define glMultiTexCoord1f vlMultiTexCoord1f
#undef glMultiTexCoord1fARB
#define glMultiTexCoord1fARB vlMultiTexCoord1f
void APIENTRY vlMultiTexCoord1fv(GLenum, const GLfloat *);
#undef glMultiTexCoord1fv
#define glMultiTexCoord1fv vlMultiTexCoord1fv
#undef glMultiTexCoord1fvARB
#define glMultiTexCoord1fvARB vlMultiTexCoord1fv
void APIENTRY vlMultiTexCoord1i(GLenum, GLint);
#undef glMultiTexCoord1i
#define glMultiTexCoord1i vlMultiTexCoord1i
#undef glMultiTexCoord1iARB
#define glMultiTexCoord1iARB vlMultiTexCoord1i
void APIENTRY vlMultiTexCoord1iv(GLenum, const GLint *);
#undef glMultiTexCoord1iv
#define glMultiTexCoord1iv vlMultiTexCoord1iv
#undef glMultiTexCoord1ivARB
#define glMultiTexCoord1ivARB vlMultiTexCoord1iv
void APIENTRY vlMultiTexCoord1s(GLenum, GLshort);
#undef glMultiTexCoord1s
#define glMultiTexCoord1s vlMultiTexCoord1s
#undef glMultiTexCoord1sARB
#define glMultiTexCoord1sARB vlMultiTexCoord1s
void APIENTRY vlMultiTexCoord1sv(GLenum, const GLshort *);
#undef glMultiTexCoord1sv
#define glMultiTexCoord1sv vlMultiTexCoord1sv
#undef glMultiTexCoord1svARB
#define glMultiTexCoord1svARB vlMultiTexCoord1sv
void APIENTRY vlMultiTexCoord2d(GLenum, GLdouble, GLdouble);
#undef glMultiTexCoord2d
#define glMultiTexCoord2d vlMultiTexCoord2d
#undef glMultiTexCoord2dARB
#define glMultiTexCoord2dARB vlMultiTexCoord2d
void APIENTRY vlMultiTexCoord2dv(GLenum, const GLdouble *);
#undef glMultiTexCoord2dv
#define glMultiTexCoord2dv vlMultiTexCoord2dv
#undef glMultiTexCoord2dvARB
#define glMultiTexCoord2dvARB vlMultiTexCoord2dv
void APIENTRY vlMultiTexCoord2f(GLenum, GLfloat, GLfloat);
#undef glMultiTexCoord2f
#define glMultiTexCoord2f vlMultiTexCoord2f
#undef glMultiTexCoord2fARB
#define glMultiTexCoord2fARB vlMultiTexCoord2f
void APIENTRY vlMultiTexCoord2fv(GLenum, const GLfloat *);
#undef glMultiTexCoord2fv
#define glMultiTexCoord2fv vlMultiTexCoord2fv
#undef glMultiTexCoord2fvARB
#define glMultiTexCoord2fvARB vlMultiTexCoord2fv
void APIENTRY vlMultiTexCoord2i(GLenum, GLint, GLint);
#undef glMultiTexCoord2i
#define glMultiTexCoord2i vlMultiTexCoord2i
#undef glMultiTexCoord2iARB
#define glMultiTexCoord2iARB vlMultiTexCoord2i
void APIENTRY vlMultiTexCoord2iv(GLenum, const GLint *);
#undef glMultiTexCoord2iv
#define glMultiTexCoord2iv vlMultiTexCoord2iv
#undef glMultiTexCoord2ivARB
#define glMultiTexCoord2ivARB vlMultiTexCoord2iv
void APIENTRY vlMultiTexCoord2s(GLenum, GLshort, GLshort);
#undef glMultiTexCoord2s
#define glMultiTexCoord2s vlMultiTexCoord2s
#undef glMultiTexCoord2sARB
#define glMultiTexCoord2sARB vlMultiTexCoord2s
void APIENTRY vlMultiTexCoord2sv(GLenum, const GLshort *);
#undef glMultiTexCoord2sv
#define glMultiTexCoord2sv vlMultiTexCoord2sv
#undef glMultiTexCoord2svARB
#define glMultiTexCoord2svARB vlMultiTexCoord2sv
void APIENTRY vlMultiTexCoord3d(GLenum, GLdouble, GLdouble, GLdouble);
#undef glMultiTexCoord3d
#define glMultiTexCoord3d vlMultiTexCoord3d
#undef glMultiTexCoord3dARB
#define glMultiTexCoord3dARB vlMultiTexCoord3d
void APIENTRY vlMultiTexCoord3dv(GLenum, const GLdouble *);
#undef glMultiTexCoord3dv
#define glMultiTexCoord3dv vlMultiTexCoord3dv
#undef glMultiTexCoord3dvARB
#define glMultiTexCoord3dvARB vlMultiTexCoord3dv
void APIENTRY vlMultiTexCoord3f(GLenum, GLfloat, GLfloat, GLfloat);
#undef glMultiTexCoord3f
#define glMultiTexCoord3f vlMultiTexCoord3f
#undef glMultiTexCoord3fARB
#define glMultiTexCoord3fARB vlMultiTexCoord3f
void APIENTRY vlMultiTexCoord3fv(GLenum, const GLfloat *);
#undef glMultiTexCoord3fv
#define glMultiTexCoord3fv vlMultiTexCoord3fv
#undef glMultiTexCoord3fvARB
#define glMultiTexCoord3fvARB vlMultiTexCoord3fv
void APIENTRY vlMultiTexCoord3i(GLenum, GLint, GLint, GLint);
#undef glMultiTexCoord3i
#define glMultiTexCoord3i vlMultiTexCoord3i
#undef glMultiTexCoord3iARB
#define glMultiTexCoord3iARB vlMultiTexCoord3i
void APIENTRY vlMultiTexCoord3iv(GLenum, const GLint *);
#undef glMultiTexCoord3iv
#define glMultiTexCoord3iv vlMultiTexCoord3iv
#undef glMultiTexCoord3ivARB
#define glMultiTexCoord3ivARB vlMultiTexCoord3iv
void APIENTRY vlMultiTexCoord3s(GLenum, GLshort, GLshort, GLshort);
#undef glMultiTexCoord3s
#define glMultiTexCoord3s vlMultiTexCoord3s
#undef glMultiTexCoord3sARB
#define glMultiTexCoord3sARB vlMultiTexCoord3s
void APIENTRY vlMultiTexCoord3sv(GLenum, const GLshort *);
#undef glMultiTexCoord3sv
#define glMultiTexCoord3sv vlMultiTexCoord3sv
#undef glMultiTexCoord3svARB
#define glMultiTexCoord3svARB vlMultiTexCoord3sv
void APIENTRY vlMultiTexCoord4d(GLenum, GLdouble, GLdouble, GLdouble, GLdouble);
#undef glMultiTexCoord4d
#define glMultiTexCoord4d vlMultiTexCoord4d
#undef glMultiTexCoord4dARB
#define glMultiTexCoord4dARB vlMultiTexCoord4d
void APIENTRY vlMultiTexCoord4dv(GLenum, const GLdouble *);
#undef glMultiTexCoord4dv
#define glMultiTexCoord4dv vlMultiTexCoord4dv
#undef glMultiTexCoord4dvARB
#define glMultiTexCoord4dvARB vlMultiTexCoord4dv
void APIENTRY vlMultiTexCoord4f(GLenum, GLfloat, GLfloat, GLfloat, GLfloat);
#undef glMultiTexCoord4f
#define glMultiTexCoord4f vlMultiTexCoord4f
#undef glMultiTexCoord4fARB
#define glMultiTexCoord4fARB vlMultiTexCoord4f
void APIENTRY vlMultiTexCoord4fv(GLenum, const GLfloat *);
#undef glMultiTexCoord4fv
#define glMultiTexCoord4fv vlMultiTexCoord4fv
#undef glMultiTexCoord4fvARB
#define glMultiTexCoord4fvARB vlMultiTexCoord4fv
void APIENTRY vlMultiTexCoord4i(GLenum, GLint, GLint, GLint, GLint);
#undef glMultiTexCoord4i
#define glMultiTexCoord4i vlMultiTexCoord4i
#undef glMultiTexCoord4iARB
#define glMultiTexCoord4iARB vlMultiTexCoord4i
void APIENTRY vlMultiTexCoord4iv(GLenum, const GLint *);
#undef glMultiTexCoord4iv
#define glMultiTexCoord4iv vlMultiTexCoord4iv
#undef glMultiTexCoord4ivARB
#define glMultiTexCoord4ivARB vlMultiTexCoord4iv
void APIENTRY vlMultiTexCoord4s(GLenum, GLshort, GLshort, GLshort, GLshort);
#undef glMultiTexCoord4s
#define glMultiTexCoord4s vlMultiTexCoord4s
#undef glMultiTexCoord4sARB
#define glMultiTexCoord4sARB vlMultiTexCoord4s
void APIENTRY vlMultiTexCoord4sv(GLenum, const GLshort *);
#undef glMultiTexCoord4sv
#define glMultiTexCoord4sv vlMultiTexCoord4sv
#undef glMultiTexCoord4svARB
#define glMultiTexCoord4svARB vlMultiTexCoord4sv
void APIENTRY vlNewList(GLuint, GLenum);
#undef glNewList
#define glNewList vlNewList
void APIENTRY vlNormal3b(GLbyte, GLbyte, GLbyte);
#undef glNormal3b
#define glNormal3b vlNormal3b
void APIENTRY vlNormal3bv(const GLbyte *);
#undef glNormal3bv
#define glNormal3bv vlNormal3bv
void APIENTRY vlNormal3d(GLdouble, GLdouble, GLdouble);
#undef glNormal3d
#define glNormal3d vlNormal3d
void APIENTRY vlNormal3dv(const GLdouble *);
#undef glNormal3dv
#define glNormal3dv vlNormal3dv
void APIENTRY vlNormal3f(GLfloat, GLfloat, GLfloat);
#undef glNormal3f
#define glNormal3f vlNormal3f
void APIENTRY vlNormal3fv(const GLfloat *);
#undef glNormal3fv
#define glNormal3fv vlNormal3fv
void APIENTRY vlNormal3i(GLint, GLint, GLint);
#undef glNormal3i
#define glNormal3i vlNormal3i
void APIENTRY vlNormal3iv(const GLint *);
#undef glNormal3iv
#define glNormal3iv vlNormal3iv
void APIENTRY vlNormal3s(GLshort, GLshort, GLshort);
#undef glNormal3s
#define glNormal3s vlNormal3s
void APIENTRY vlNormal3sv(const GLshort *);
#undef glNormal3sv
#define glNormal3sv vlNormal3sv
void APIENTRY vlNormalPointer(GLenum, GLsizei, const void *);
#undef glNormalPointer
#define glNormalPointer vlNormalPointer
void APIENTRY vlNormalPointerEXT(GLenum, GLsizei, GLsizei, const void *);
#undef glNormalPointerEXT
#define glNormalPointerEXT vlNormalPointerEXT
void APIENTRY vlOrtho(GLdouble, GLdouble, GLdouble, GLdouble, GLdouble, GLdouble);
#undef glOrtho
#define glOrtho vlOrtho
void APIENTRY vlPassThrough(GLfloat);
#undef glPassThrough
#define glPassThrough vlPassThrough
void APIENTRY vlPixelMapfv(GLenum, GLsizei, const GLfloat *);
#undef glPixelMapfv
#define glPixelMapfv vlPixelMapfv
void APIENTRY vlPixelMapuiv(GLenum, GLsizei, const GLuint *);
#undef glPixelMapuiv
#define glPixelMapuiv vlPixelMapuiv
void APIENTRY vlPixelMapusv(GLenum, GLsizei, const GLushort *);
#undef glPixelMapusv
#define glPixelMapusv vlPixelMapusv
void APIENTRY vlPixelStoref(GLenum, GLfloat);
#undef glPixelStoref
#define glPixelStoref vlPixelStoref
void APIENTRY vlPixelStorei(GLenum, GLint);
#undef glPixelStorei
#define glPixelStorei vlPixelStorei
void APIENTRY vlPixelTransferf(GLenum, GLfloat);
#undef glPixelTransferf
#define glPixelTransferf vlPixelTransferf
void APIENTRY vlPixelTransferi(GLenum, GLint);
#undef glPixelTransferi
#define glPixelTransferi vlPixelTransferi
void APIENTRY vlPixelZoom(GLfloat, GLfloat);
#undef glPixelZoom
#define glPixelZoom vlPixelZoom
void APIENTRY vlPointParameterf(GLenum, GLfloat);
#undef glPointParameterf
#define glPointParameterf vlPointParameterf
#undef glPointParameterfARB
#define glPointParameterfARB vlPointParameterf
#undef glPointParameterfEXT
#define glPointParameterfEXT vlPointParameterf
void APIENTRY vlPointParameterfv(GLenum, const GLfloat *);
#undef glPointParameterfv
#define glPointParameterfv vlPointParameterfv
#undef glPointParameterfvARB
#define glPointParameterfvARB vlPointParameterfv
#undef glPointParameterfvEXT
#define glPointParameterfvEXT vlPointParameterfv
void APIENTRY vlPointParameteri(GLenum, GLint);
#undef glPointParameteri
#define glPointParameteri vlPointParameteri
void APIENTRY vlPointParameteriv(GLenum, const GLint *);
#undef glPointParameteriv
#define glPointParameteriv vlPointParameteriv
void APIENTRY vlPointSize(GLfloat);
#undef glPointSize
#define glPointSize vlPointSize
void APIENTRY vlPolygonMode(GLenum, GLenum);
#undef glPolygonMode
#define glPolygonMode vlPolygonMode
void APIENTRY vlPolygonOffset(GLfloat, GLfloat);
#undef glPolygonOffset
#define glPolygonOffset vlPolygonOffset
void APIENTRY vlPolygonStipple(const GLubyte *);
#undef glPolygonStipple
#define glPolygonStipple vlPolygonStipple
void APIENTRY vlPopAttrib(void);
#undef glPopAttrib
#define glPopAttrib vlPopAttrib
void APIENTRY vlPopClientAttrib(void);
#undef glPopClientAttrib
#define glPopClientAttrib vlPopClientAttrib
void APIENTRY vlPopMatrix(void);
#undef glPopMatrix
#define glPopMatrix vlPopMatrix
void APIENTRY vlPopName(void);
#undef glPopName
#define glPopName vlPopName
void APIENTRY vlPrioritizeTextures(GLsizei, const GLuint *, const GLfloat *);
#undef glPrioritizeTextures
#define glPrioritizeTextures vlPrioritizeTextures
#undef glPrioritizeTexturesEXT
#define glPrioritizeTexturesEXT vlPrioritizeTextures
void APIENTRY vlPushAttrib(GLbitfield);
#undef glPushAttrib
#define glPushAttrib vlPushAttrib
void APIENTRY vlPushClientAttrib(GLbitfield);
#undef glPushClientAttrib
#define glPushClientAttrib vlPushClientAttrib
void APIENTRY vlPushMatrix(void);
#undef glPushMatrix
#define glPushMatrix vlPushMatrix
void APIENTRY vlPushName(GLuint);
#undef glPushName
#define glPushName vlPushName
void APIENTRY vlRasterPos2d(GLdouble, GLdouble);
#undef glRasterPos2d
#define glRasterPos2d vlRasterPos2d
void APIENTRY vlRasterPos2dv(const GLdouble *);
#undef glRasterPos2dv
#define glRasterPos2dv vlRasterPos2dv
void APIENTRY vlRasterPos2f(GLfloat, GLfloat);
#undef glRasterPos2f
#define glRasterPos2f vlRasterPos2f
void APIENTRY vlRasterPos2fv(const GLfloat *);
#undef glRasterPos2fv
#define glRasterPos2fv vlRasterPos2fv
void APIENTRY vlRasterPos2i(GLint, GLint);
#undef glRasterPos2i
#define glRasterPos2i vlRasterPos2i
void APIENTRY vlRasterPos2iv(const GLint *);
#undef glRasterPos2iv
#define glRasterPos2iv vlRasterPos2iv
void APIENTRY vlRasterPos2s(GLshort, GLshort);
#undef glRasterPos2s
#define glRasterPos2s vlRasterPos2s
void APIENTRY vlRasterPos2sv(const GLshort *);
#undef glRasterPos2sv
#define glRasterPos2sv vlRasterPos2sv
void APIENTRY vlRasterPos3d(GLdouble, GLdouble, GLdouble);
#undef glRasterPos3d
#define glRasterPos3d vlRasterPos3d
void APIENTRY vlRasterPos3dv(const GLdouble *);
#undef glRasterPos3dv
#define glRasterPos3dv vlRasterPos3dv
void APIENTRY vlRasterPos3f(GLfloat, GLfloat, GLfloat);
#undef glRasterPos3f
#define glRasterPos3f vlRasterPos3f
void APIENTRY vlRasterPos3fv(const GLfloat *);
#undef glRasterPos3fv
#define glRasterPos3fv vlRasterPos3fv
void APIENTRY vlRasterPos3i(GLint, GLint, GLint);
#undef glRasterPos3i
#define glRasterPos3i vlRasterPos3i
void APIENTRY vlRasterPos3iv(const GLint *);
#undef glRasterPos3iv
#define glRasterPos3iv vlRasterPos3iv
void APIENTRY vlRasterPos3s(GLshort, GLshort, GLshort);
#undef glRasterPos3s
#define glRasterPos3s vlRasterPos3s
void APIENTRY vlRasterPos3sv(const GLshort *);
#undef glRasterPos3sv
#define glRasterPos3sv vlRasterPos3sv
void APIENTRY vlRasterPos4d(GLdouble, GLdouble, GLdouble, GLdouble);
#undef glRasterPos4d
#define glRasterPos4d vlRasterPos4d
void APIENTRY vlRasterPos4dv(const GLdouble *);
#undef glRasterPos4dv
#define glRasterPos4dv vlRasterPos4dv
void APIENTRY vlRasterPos4f(GLfloat, GLfloat, GLfloat, GLfloat);
#undef glRasterPos4f
#define glRasterPos4f vlRasterPos4f
void APIENTRY vlRasterPos4fv(const GLfloat *);
#undef glRasterPos4fv
#define glRasterPos4fv vlRasterPos4fv
void APIENTRY vlRasterPos4i(GLint, GLint, GLint, GLint);
#undef glRasterPos4i
#define glRasterPos4i vlRasterPos4i
void APIENTRY vlRasterPos4iv(const GLint *);
#undef glRasterPos4iv
#define glRasterPos4iv vlRasterPos4iv
void APIENTRY vlRasterPos4s(GLshort, GLshort, GLshort, GLshort);
#undef glRasterPos4s
#define glRasterPos4s vlRasterPos4s
void APIENTRY vlRasterPos4sv(const GLshort *);
#undef glRasterPos4sv
#define glRasterPos4sv vlRasterPos4sv
void APIENTRY vlReadBuffer(GLenum);
#undef glReadBuffer
#define glReadBuffer vlReadBuffer
void APIENTRY vlReadPixels(GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *);
#undef glReadPixels
#define glReadPixels vlReadPixels
void APIENTRY vlRectd(GLdouble, GLdouble, GLdouble, GLdouble);
#undef glRectd
#define glRectd vlRectd
void APIENTRY vlRectdv(const GLdouble *, const GLdouble *);
#undef glRectdv
#define glRectdv vlRectdv
void APIENTRY vlRectf(GLfloat, GLfloat, GLfloat, GLfloat);
#undef glRectf
#define glRectf vlRectf
void APIENTRY vlRectfv(const GLfloat *, const GLfloat *);
#undef glRectfv
#define glRectfv vlRectfv
void APIENTRY vlRecti(GLint, GLint, GLint, GLint);
#undef glRecti
#define glRecti vlRecti
void APIENTRY vlRectiv(const GLint *, const GLint *);
#undef glRectiv
#define glRectiv vlRectiv
void APIENTRY vlRects(GLshort, GLshort, GLshort, GLshort);
#undef glRects
#define glRects vlRects
void APIENTRY vlRectsv(const GLshort *, const GLshort *);
#undef glRectsv
#define glRectsv vlRectsv
GLint APIENTRY vlRenderMode(GLenum);
#undef glRenderMode
#define glRenderMode vlRenderMode
void APIENTRY vlRotated(GLdouble, GLdouble, GLdouble, GLdouble);
#undef glRotated
#define glRotated vlRotated
void APIENTRY vlRotatef(GLfloat, GLfloat, GLfloat, GLfloat);
#undef glRotatef
#define glRotatef vlRotatef
void APIENTRY vlSampleCoverage(GLfloat, GLboolean);
#undef glSampleCoverage
#define glSampleCoverage vlSampleCoverage
#undef glSampleCoverageARB
#define glSampleCoverageARB vlSampleCoverage
void APIENTRY vlScaled(GLdouble, GLdouble, GLdouble);
#undef glScaled
#define glScaled vlScaled
void APIENTRY vlScalef(GLfloat, GLfloat, GLfloat);
#undef glScalef
#define glScalef vlScalef
void APIENTRY vlScissor(GLint, GLint, GLsizei, GLsizei);
#undef glScissor
#define glScissor vlScissor
void APIENTRY vlSecondaryColor3b(GLbyte, GLbyte, GLbyte);
#undef glSecondaryColor3b
#define glSecondaryColor3b vlSecondaryColor3b
#undef glSecondaryColor3bEXT
#define glSecondaryColor3bEXT vlSecondaryColor3b
void APIENTRY vlSecondaryColor3bv(const GLbyte *);
#undef glSecondaryColor3bv
#define glSecondaryColor3bv vlSecondaryColor3bv
#undef glSecondaryColor3bvEXT
#define glSecondaryColor3bvEXT vlSecondaryColor3bv
void APIENTRY vlSecondaryColor3d(GLdouble, GLdouble, GLdouble);
#undef glSecondaryColor3d
#define glSecondaryColor3d vlSecondaryColor3d
#undef glSecondaryColor3dEXT
#define glSecondaryColor3dEXT vlSecondaryColor3d
void APIENTRY vlSecondaryColor3dv(const GLdouble *);
#undef glSecondaryColor3dv
#define glSecondaryColor3dv vlSecondaryColor3dv
#undef glSecondaryColor3dvEXT
#define glSecondaryColor3dvEXT vlSecondaryColor3dv
void APIENTRY vlSecondaryColor3f(GLfloat, GLfloat, GLfloat);
#undef glSecondaryColor3f
#define glSecondaryColor3f vlSecondaryColor3f
#undef glSecondaryColor3fEXT
#define glSecondaryColor3fEXT vlSecondaryColor3f
void APIENTRY vlSecondaryColor3fv(const GLfloat *);
#undef glSecondaryColor3fv
#define glSecondaryColor3fv vlSecondaryColor3fv
#undef glSecondaryColor3fvEXT
#define glSecondaryColor3fvEXT vlSecondaryColor3fv
void APIENTRY vlSecondaryColor3i(GLint, GLint, GLint);
#undef glSecondaryColor3i
#define glSecondaryColor3i vlSecondaryColor3i
#undef glSecondaryColor3iEXT
#define glSecondaryColor3iEXT vlSecondaryColor3i
void APIENTRY vlSecondaryColor3iv(const GLint *);
#undef glSecondaryColor3iv
#define glSecondaryColor3iv vlSecondaryColor3iv
#undef glSecondaryColor3ivEXT
#define glSecondaryColor3ivEXT vlSecondaryColor3iv
void APIENTRY vlSecondaryColor3s(GLshort, GLshort, GLshort);
#undef glSecondaryColor3s
#define glSecondaryColor3s vlSecondaryColor3s
#undef glSecondaryColor3sEXT
#define glSecondaryColor3sEXT vlSecondaryColor3s
void APIENTRY vlSecondaryColor3sv(const GLshort *);
#undef glSecondaryColor3sv
#define glSecondaryColor3sv vlSecondaryColor3sv
#undef glSecondaryColor3svEXT
#define glSecondaryColor3svEXT vlSecondaryColor3sv
void APIENTRY vlSecondaryColor3ub(GLubyte, GLubyte, GLubyte);
#undef glSecondaryColor3ub
#define glSecondaryColor3ub vlSecondaryColor3ub
#undef glSecondaryColor3ubEXT
#define glSecondaryColor3ubEXT vlSecondaryColor3ub
void APIENTRY vlSecondaryColor3ubv(const GLubyte *);
#undef glSecondaryColor3ubv
#define glSecondaryColor3ubv vlSecondaryColor3ubv
#undef glSecondaryColor3ubvEXT
#define glSecondaryColor3ubvEXT vlSecondaryColor3ubv
void APIENTRY vlSecondaryColor3ui(GLuint, GLuint, GLuint);
#undef glSecondaryColor3ui
#define glSecondaryColor3ui vlSecondaryColor3ui
#undef glSecondaryColor3uiEXT
#define glSecondaryColor3uiEXT vlSecondaryColor3ui
void APIENTRY vlSecondaryColor3uiv(const GLuint *);
#undef glSecondaryColor3uiv
#define glSecondaryColor3uiv vlSecondaryColor3uiv
#undef glSecondaryColor3uivEXT
#define glSecondaryColor3uivEXT vlSecondaryColor3uiv
void APIENTRY vlSecondaryColor3us(GLushort, GLushort, GLushort);
#undef glSecondaryColor3us
#define glSecondaryColor3us vlSecondaryColor3us
#undef glSecondaryColor3usEXT
#define glSecondaryColor3usEXT vlSecondaryColor3us
void APIENTRY vlSecondaryColor3usv(const GLushort *);
#undef glSecondaryColor3usv
#define glSecondaryColor3usv vlSecondaryColor3usv
#undef glSecondaryColor3usvEXT
#define glSecondaryColor3usvEXT vlSecondaryColor3usv
void APIENTRY vlSecondaryColorPointer(GLint, GLenum, GLsizei, const void *);
#undef glSecondaryColorPointer
#define glSecondaryColorPointer vlSecondaryColorPointer
#undef glSecondaryColorPointerEXT
#define glSecondaryColorPointerEXT vlSecondaryColorPointer
void APIENTRY vlSelectBuffer(GLsizei, GLuint *);
#undef glSelectBuffer
#define glSelectBuffer vlSelectBuffer
void APIENTRY vlShadeModel(GLenum);
#undef glShadeModel
#define glShadeModel vlShadeModel
void APIENTRY vlStencilFunc(GLenum, GLint, GLuint);
#undef glStencilFunc
#define glStencilFunc vlStencilFunc
void APIENTRY vlStencilMask(GLuint);
#undef glStencilMask
#define glStencilMask vlStencilMask
void APIENTRY vlStencilOp(GLenum, GLenum, GLenum);
#undef glStencilOp
#define glStencilOp vlStencilOp
void APIENTRY vlTexCoord1d(GLdouble);
#undef glTexCoord1d
#define glTexCoord1d vlTexCoord1d
void APIENTRY vlTexCoord1dv(const GLdouble *);
#undef glTexCoord1dv
#define glTexCoord1dv vlTexCoord1dv
void APIENTRY vlTexCoord1f(GLfloat);
#undef glTexCoord1f
#define glTexCoord1f vlTexCoord1f
void APIENTRY vlTexCoord1fv(const GLfloat *);
#undef glTexCoord1fv
#define glTexCoord1fv vlTexCoord1fv
void APIENTRY vlTexCoord1i(GLint);
#undef glTexCoord1i
#define glTexCoord1i vlTexCoord1i
void APIENTRY vlTexCoord1iv(const GLint *);
#undef glTexCoord1iv
#define glTexCoord1iv vlTexCoord1iv
void APIENTRY vlTexCoord1s(GLshort);
#undef glTexCoord1s
#define glTexCoord1s vlTexCoord1s
void APIENTRY vlTexCoord1sv(const GLshort *);
#undef glTexCoord1sv
#define glTexCoord1sv vlTexCoord1sv
void APIENTRY vlTexCoord2d(GLdouble, GLdouble);
#undef glTexCoord2d
#define glTexCoord2d vlTexCoord2d
void APIENTRY vlTexCoord2dv(const GLdouble *);
#undef glTexCoord2dv
#define glTexCoord2dv vlTexCoord2dv
void APIENTRY vlTexCoord2f(GLfloat, GLfloat);
#undef glTexCoord2f
#define glTexCoord2f vlTexCoord2f
void APIENTRY vlTexCoord2fv(const GLfloat *);
#undef glTexCoord2fv
#define glTexCoord2fv vlTexCoord2fv
void APIENTRY vlTexCoord2i(GLint, GLint);
#undef glTexCoord2i
#define glTexCoord2i vlTexCoord2i
void APIENTRY vlTexCoord2iv(const GLint *);
#undef glTexCoord2iv
#define glTexCoord2iv vlTexCoord2iv
void APIENTRY vlTexCoord2s(GLshort, GLshort);
#undef glTexCoord2s
#define glTexCoord2s vlTexCoord2s
void APIENTRY vlTexCoord2sv(const GLshort *);
#undef glTexCoord2sv
#define glTexCoord2sv vlTexCoord2sv
void APIENTRY vlTexCoord3d(GLdouble, GLdouble, GLdouble);
#undef glTexCoord3d
#define glTexCoord3d vlTexCoord3d
void APIENTRY vlTexCoord3dv(const GLdouble *);
#undef glTexCoord3dv
#define glTexCoord3dv vlTexCoord3dv
void APIENTRY vlTexCoord3f(GLfloat, GLfloat, GLfloat);
#undef glTexCoord3f
#define glTexCoord3f vlTexCoord3f
void APIENTRY vlTexCoord3fv(const GLfloat *);
#undef glTexCoord3fv
#define glTexCoord3fv vlTexCoord3fv
void APIENTRY vlTexCoord3i(GLint, GLint, GLint);
#undef glTexCoord3i
#define glTexCoord3i vlTexCoord3i
void APIENTRY vlTexCoord3iv(const GLint *);
#undef glTexCoord3iv
#define glTexCoord3iv vlTexCoord3iv
void APIENTRY vlTexCoord3s(GLshort, GLshort, GLshort);
#undef glTexCoord3s
#define glTexCoord3s vlTexCoord3s
void APIENTRY vlTexCoord3sv(const GLshort *);
#undef glTexCoord3sv
#define glTexCoord3sv vlTexCoord3sv
void APIENTRY vlTexCoord4d(GLdouble, GLdouble, GLdouble, GLdouble);
#undef glTexCoord4d
#define glTexCoord4d vlTexCoord4d
void APIENTRY vlTexCoord4dv(const GLdouble *);
#undef glTexCoord4dv
#define glTexCoord4dv vlTexCoord4dv
void APIENTRY vlTexCoord4f(GLfloat, GLfloat, GLfloat, GLfloat);
#undef glTexCoord4f
#define glTexCoord4f vlTexCoord4f
void APIENTRY vlTexCoord4fv(const GLfloat *);
#undef glTexCoord4fv
#define glTexCoord4fv vlTexCoord4fv
void APIENTRY vlTexCoord4i(GLint, GLint, GLint, GLint);
#undef glTexCoord4i
#define glTexCoord4i vlTexCoord4i
void APIENTRY vlTexCoord4iv(const GLint *);
#undef glTexCoord4iv
#define glTexCoord4iv vlTexCoord4iv
void APIENTRY vlTexCoord4s(GLshort, GLshort, GLshort, GLshort);
#undef glTexCoord4s
#define glTexCoord4s vlTexCoord4s
void APIENTRY vlTexCoord4sv(const GLshort *);
#undef glTexCoord4sv
#define glTexCoord4sv vlTexCoord4sv
void APIENTRY vlTexCoordPointer(GLint, GLenum, GLsizei, const void *);
#undef glTexCoordPointer
#define glTexCoordPointer vlTexCoordPointer
void APIENTRY vlTexCoordPointerEXT(GLint, GLenum, GLsizei, GLsizei, const void *);
#undef glTexCoordPointerEXT
#define glTexCoordPointerEXT vlTexCoordPointerEXT
void APIENTRY vlTexEnvf(GLenum, GLenum, GLfloat);
#undef glTexEnvf
#define glTexEnvf vlTexEnvf
void APIENTRY vlTexEnvfv(GLenum, GLenum, const GLfloat *);
#undef glTexEnvfv
#define glTexEnvfv vlTexEnvfv
void APIENTRY vlTexEnvi(GLenum, GLenum, GLint);
#undef glTexEnvi
#define glTexEnvi vlTexEnvi
void APIENTRY vlTexEnviv(GLenum, GLenum, const GLint *);
#undef glTexEnviv
#define glTexEnviv vlTexEnviv
void APIENTRY vlTexGend(GLenum, GLenum, GLdouble);
#undef glTexGend
#define glTexGend vlTexGend
void APIENTRY vlTexGendv(GLenum, GLenum, const GLdouble *);
#undef glTexGendv
#define glTexGendv vlTexGendv
void APIENTRY vlTexGenf(GLenum, GLenum, GLfloat);
#undef glTexGenf
#define glTexGenf vlTexGenf
void APIENTRY vlTexGenfv(GLenum, GLenum, const GLfloat *);
#undef glTexGenfv
#define glTexGenfv vlTexGenfv
void APIENTRY vlTexGeni(GLenum, GLenum, GLint);
#undef glTexGeni
#define glTexGeni vlTexGeni
void APIENTRY vlTexGeniv(GLenum, GLenum, const GLint *);
#undef glTexGeniv
#define glTexGeniv vlTexGeniv
void APIENTRY vlTexImage1D(GLenum, GLint, GLint, GLsizei, GLint, GLenum, GLenum, const void *);
#undef glTexImage1D
#define glTexImage1D vlTexImage1D
void APIENTRY vlTexImage2D(GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum, const void *);
#undef glTexImage2D
#define glTexImage2D vlTexImage2D
void APIENTRY vlTexImage3D(GLenum, GLint, GLint, GLsizei, GLsizei, GLsizei, GLint, GLenum, GLenum, const void *);
#undef glTexImage3D
#define glTexImage3D vlTexImage3D
#undef glTexImage3DEXT
#define glTexImage3DEXT vlTexImage3D
void APIENTRY vlTexParameterf(GLenum, GLenum, GLfloat);
#undef glTexParameterf
#define glTexParameterf vlTexParameterf
void APIENTRY vlTexParameterfv(GLenum, GLenum, const GLfloat *);
#undef glTexParameterfv
#define glTexParameterfv vlTexParameterfv
void APIENTRY vlTexParameteri(GLenum, GLenum, GLint);
#undef glTexParameteri
#define glTexParameteri vlTexParameteri
void APIENTRY vlTexParameteriv(GLenum, GLenum, const GLint *);
#undef glTexParameteriv
#define glTexParameteriv vlTexParameteriv
void APIENTRY vlTexSubImage1D(GLenum, GLint, GLint, GLsizei, GLenum, GLenum, const void *);
#undef glTexSubImage1D
#define glTexSubImage1D vlTexSubImage1D
#undef glTexSubImage1DEXT
#define glTexSubImage1DEXT vlTexSubImage1D
void APIENTRY vlTexSubImage2D(GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, const void *);
#undef glTexSubImage2D
#define glTexSubImage2D vlTexSubImage2D
#undef glTexSubImage2DEXT
#define glTexSubImage2DEXT vlTexSubImage2D
void APIENTRY vlTexSubImage3D(GLenum, GLint, GLint, GLint, GLint, GLsizei, GLsizei, GLsizei, GLenum, GLenum, const void *);
#undef glTexSubImage3D
#define glTexSubImage3D vlTexSubImage3D
#undef glTexSubImage3DEXT
#define glTexSubImage3DEXT vlTexSubImage3D
void APIENTRY vlTranslated(GLdouble, GLdouble, GLdouble);
#undef glTranslated
#define glTranslated vlTranslated
void APIENTRY vlTranslatef(GLfloat, GLfloat, GLfloat);
#undef glTranslatef
#define glTranslatef vlTranslatef
void APIENTRY vlUnlockArraysEXT(void);
#undef glUnlockArraysEXT
#define glUnlockArraysEXT vlUnlockArraysEXT
GLboolean APIENTRY vlUnmapBuffer(GLenum);
#undef glUnmapBuffer
#define glUnmapBuffer vlUnmapBuffer
#undef glUnmapBufferARB
#define glUnmapBufferARB vlUnmapBuffer
void APIENTRY vlVertex2d(GLdouble, GLdouble);
#undef glVertex2d
#define glVertex2d vlVertex2d
void APIENTRY vlVertex2dv(const GLdouble *);
#undef glVertex2dv
#define glVertex2dv vlVertex2dv
void APIENTRY vlVertex2f(GLfloat, GLfloat);
#undef glVertex2f
#define glVertex2f vlVertex2f
void APIENTRY vlVertex2fv(const GLfloat *);
#undef glVertex2fv
#define glVertex2fv vlVertex2fv
void APIENTRY vlVertex2i(GLint, GLint);
#undef glVertex2i
#define glVertex2i vlVertex2i
void APIENTRY vlVertex2iv(const GLint *);
#undef glVertex2iv
#define glVertex2iv vlVertex2iv
void APIENTRY vlVertex2s(GLshort, GLshort);
#undef glVertex2s
#define glVertex2s vlVertex2s
void APIENTRY vlVertex2sv(const GLshort *);
#undef glVertex2sv
#define glVertex2sv vlVertex2sv
void APIENTRY vlVertex3d(GLdouble, GLdouble, GLdouble);
#undef glVertex3d
#define glVertex3d vlVertex3d
void APIENTRY vlVertex3dv(const GLdouble *);
#undef glVertex3dv
#define glVertex3dv vlVertex3dv
void APIENTRY vlVertex3f(GLfloat, GLfloat, GLfloat);
#undef glVertex3f
#define glVertex3f vlVertex3f
void APIENTRY vlVertex3fv(const GLfloat *);
#undef glVertex3fv
#define glVertex3fv vlVertex3fv
void APIENTRY vlVertex3i(GLint, GLint, GLint);
#undef glVertex3i
#define glVertex3i vlVertex3i
void APIENTRY vlVertex3iv(const GLint *);
#undef glVertex3iv
#define glVertex3iv vlVertex3iv
void APIENTRY vlVertex3s(GLshort, GLshort, GLshort);
#undef glVertex3s
#define glVertex3s vlVertex3s
void APIENTRY vlVertex3sv(const GLshort *);
#undef glVertex3sv
#define glVertex3sv vlVertex3sv
void APIENTRY vlVertex4d(GLdouble, GLdouble, GLdouble, GLdouble);
#undef glVertex4d
#define glVertex4d vlVertex4d
void APIENTRY vlVertex4dv(const GLdouble *);
#undef glVertex4dv
#define glVertex4dv vlVertex4dv
void APIENTRY vlVertex4f(GLfloat, GLfloat, GLfloat, GLfloat);
#undef glVertex4f
#define glVertex4f vlVertex4f
void APIENTRY vlVertex4fv(const GLfloat *);
#undef glVertex4fv
#define glVertex4fv vlVertex4fv
void APIENTRY vlVertex4i(GLint, GLint, GLint, GLint);
#undef glVertex4i
#define glVertex4i vlVertex4i
void APIENTRY vlVertex4iv(const GLint *);
#undef glVertex4iv
#define glVertex4iv vlVertex4iv
void APIENTRY vlVertex4s(GLshort, GLshort, GLshort, GLshort);
#undef glVertex4s
#define glVertex4s vlVertex4s
void APIENTRY vlVertex4sv(const GLshort *);
#undef glVertex4sv
#define glVertex4sv vlVertex4sv
void APIENTRY vlVertexPointer(GLint, GLenum, GLsizei, const void *);
#undef glVertexPointer
#define glVertexPointer vlVertexPointer
void APIENTRY vlVertexPointerEXT(GLint, GLenum, GLsizei, GLsizei, const void *);
#undef glVertexPointerEXT
#define glVertexPointerEXT vlVertexPointerEXT
void APIENTRY vlViewport(GLint, GLint, GLsizei, GLsizei);
#undef glViewport
#define glViewport vlViewport
void APIENTRY vlWindowPos2d(GLdouble, GLdouble);
#undef glWindowPos2d
#define glWindowPos2d vlWindowPos2d
#undef glWindowPos2dARB
#define glWindowPos2dARB vlWindowPos2d
void APIENTRY vlWindowPos2dv(const GLdouble *);
#undef glWindowPos2dv
#define glWindowPos2dv vlWindowPos2dv
#undef glWindowPos2dvARB
#define glWindowPos2dvARB vlWindowPos2dv
void APIENTRY vlWindowPos2f(GLfloat, GLfloat);
#undef glWindowPos2f
#define glWindowPos2f vlWindowPos2f
#undef glWindowPos2fARB
#define glWindowPos2fARB vlWindowPos2f
void APIENTRY vlWindowPos2fv(const GLfloat *);
#undef glWindowPos2fv
#define glWindowPos2fv vlWindowPos2fv
#undef glWindowPos2fvARB
#define glWindowPos2fvARB vlWindowPos2fv
void APIENTRY vlWindowPos2i(GLint, GLint);
#undef glWindowPos2i
#define glWindowPos2i vlWindowPos2i
#undef glWindowPos2iARB
#define glWindowPos2iARB vlWindowPos2i
void APIENTRY vlWindowPos2iv(const GLint *);
#undef glWindowPos2iv
#define glWindowPos2iv vlWindowPos2iv
#undef glWindowPos2ivARB
#define glWindowPos2ivARB vlWindowPos2iv
void APIENTRY vlWindowPos2s(GLshort, GLshort);
#undef glWindowPos2s
#define glWindowPos2s vlWindowPos2s
#undef glWindowPos2sARB
#define glWindowPos2sARB vlWindowPos2s
void APIENTRY vlWindowPos2sv(const GLshort *);
#undef glWindowPos2sv
#define glWindowPos2sv vlWindowPos2sv
#undef glWindowPos2svARB
#define glWindowPos2svARB vlWindowPos2sv
void APIENTRY vlWindowPos3d(GLdouble, GLdouble, GLdouble);
#undef glWindowPos3d
#define glWindowPos3d vlWindowPos3d
#undef glWindowPos3dARB
#define glWindowPos3dARB vlWindowPos3d
void APIENTRY vlWindowPos3dv(const GLdouble *);
#undef glWindowPos3dv
#define glWindowPos3dv vlWindowPos3dv
#undef glWindowPos3dvARB
#define glWindowPos3dvARB vlWindowPos3dv
void APIENTRY vlWindowPos3f(GLfloat, GLfloat, GLfloat);
#undef glWindowPos3f
#define glWindowPos3f vlWindowPos3f
#undef glWindowPos3fARB
#define glWindowPos3fARB vlWindowPos3f
void APIENTRY vlWindowPos3fv(const GLfloat *);
#undef glWindowPos3fv
#define glWindowPos3fv vlWindowPos3fv
#undef glWindowPos3fvARB
#define glWindowPos3fvARB vlWindowPos3fv
void APIENTRY vlWindowPos3i(GLint, GLint, GLint);
#undef glWindowPos3i
#define glWindowPos3i vlWindowPos3i
#undef glWindowPos3iARB
#define glWindowPos3iARB vlWindowPos3i
void APIENTRY vlWindowPos3iv(const GLint *);
#undef glWindowPos3iv
#define glWindowPos3iv vlWindowPos3iv
#undef glWindowPos3ivARB
#define glWindowPos3ivARB vlWindowPos3iv
void APIENTRY vlWindowPos3s(GLshort, GLshort, GLshort);
#undef glWindowPos3s
#define glWindowPos3s vlWindowPos3s
#undef glWindowPos3sARB
#define glWindowPos3sARB vlWindowPos3s
void APIENTRY vlWindowPos3sv(const GLshort *);
#undef glWindowPos3sv
#define glWindowPos3sv vlWindowPos3sv
#undef glWindowPos3svARB
#define glWindowPos3svARB vlWindowPos3sv
