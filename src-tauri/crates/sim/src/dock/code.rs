//! The DJI codes that the dock gives by itself.

pub type Code = u32;

pub const UNSUPPORTED: Code = 314_000;
pub const DOWNLOAD_FAILED: Code = 314_013;
pub const NO_RTK_FIX: Code = 314_019;
pub const BATTERY_TOO_LOW: Code = 316_009;
pub const NOT_IN_THE_AIR: Code = 316_024;
pub const EMERGENCY_STOP: Code = 316_026;
/// DJI does not say what an execute of an unknown task gets; this one asks for the task again.
pub const UNKNOWN_TASK: Code = 319_003;
pub const WINDOW_CLOSED: Code = 319_004;
pub const ALREADY_RUNNING: Code = 319_006;
pub const CLOCKS_DIFFER: Code = 319_008;
pub const BUSY: Code = 319_016;
pub const CANNOT_PAUSE: Code = 319_020;
pub const BATTERY_BELOW_CONDITION: Code = 319_026;
pub const STORAGE_FULL: Code = 319_027;
pub const CANNOT_RESUME: Code = 319_042;
pub const CANNOT_CANCEL_RETURN: Code = 319_043;
pub const RETURNED_ON_LOW_BATTERY: Code = 321_773;
pub const RETURNED_ON_COMMAND: Code = 322_283;
pub const HEAVY_RAIN: Code = 514_134;
pub const STRONG_WIND: Code = 514_135;
pub const BAD_PARAMETER: Code = 514_171;
