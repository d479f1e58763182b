use super::gl_enums;

gl_enums! {
    /// The comparison of the alpha, stencil or depth test.
    Comparison {
        Always = ALWAYS, Never = NEVER, Less = LESS, LessOrEqual = LEQUAL, Equal = EQUAL,
        GreaterOrEqual = GEQUAL, Greater = GREATER, NotEqual = NOTEQUAL,
    }
    /// What happens to a stencil value.
    StencilOp {
        Keep = KEEP, Zero = ZERO, Replace = REPLACE, Increment = INCR, Decrement = DECR,
        Invert = INVERT, IncrementWrap = INCR_WRAP, DecrementWrap = DECR_WRAP,
    }
    /// What blending multiplies the source or the destination by.
    BlendFactor {
        Zero = ZERO, One = ONE, SrcColour = SRC_COLOR, OneMinusSrcColour = ONE_MINUS_SRC_COLOR,
        DstColour = DST_COLOR, OneMinusDstColour = ONE_MINUS_DST_COLOR, SrcAlpha = SRC_ALPHA,
        OneMinusSrcAlpha = ONE_MINUS_SRC_ALPHA, DstAlpha = DST_ALPHA,
        OneMinusDstAlpha = ONE_MINUS_DST_ALPHA, ConstantColour = CONSTANT_COLOR,
        OneMinusConstantColour = ONE_MINUS_CONSTANT_COLOR, ConstantAlpha = CONSTANT_ALPHA,
        OneMinusConstantAlpha = ONE_MINUS_CONSTANT_ALPHA, SrcAlphaSaturate = SRC_ALPHA_SATURATE,
    }
    /// How blending combines the source and the destination.
    BlendEquation {
        Add = FUNC_ADD, Subtract = FUNC_SUBTRACT, ReverseSubtract = FUNC_REVERSE_SUBTRACT,
        Min = MIN, Max = MAX,
    }
    /// A bitwise operation on the source and the destination.
    LogicOp {
        Copy = COPY, Clear = CLEAR, And = AND, AndReverse = AND_REVERSE, AndInverted = AND_INVERTED,
        Noop = NOOP, Xor = XOR, Or = OR, Nor = NOR, Equiv = EQUIV, Invert = INVERT,
        OrReverse = OR_REVERSE, CopyInverted = COPY_INVERTED, OrInverted = OR_INVERTED,
        Nand = NAND, Set = SET,
    }
    /// Which colour buffers are drawn to or read from.
    ColourBuffer {
        Back = BACK, Front = FRONT, None = NONE, FrontLeft = FRONT_LEFT, FrontRight = FRONT_RIGHT,
        BackLeft = BACK_LEFT, BackRight = BACK_RIGHT, Left = LEFT, Right = RIGHT,
        FrontAndBack = FRONT_AND_BACK, Aux0 = AUX0, Aux1 = AUX1, Aux2 = AUX2, Aux3 = AUX3,
    }
    /// An operation on the accumulation buffer.
    AccumOp { Accum = ACCUM, Load = LOAD, Return = RETURN, Mult = MULT, Add = ADD }
}
