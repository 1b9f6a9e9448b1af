//! On Windows Sortie is a console program, so that a shell waits for a command and gets its output and exit code.

/// Closes the console that Windows makes for such a program when it is started from the desktop.
#[cfg(windows)]
#[expect(unsafe_code)]
pub fn close_if_own() {
    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    };

    let mut processes = [0; 2];
    // SAFETY: the buffer has the length that is stated, and the other calls read through no pointer.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            // The closed handles' numbers would go to other files, and the log with them.
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, std::ptr::null_mut());
            }
            FreeConsole();
        }
    }
}

#[cfg(not(windows))]
pub fn close_if_own() {}
