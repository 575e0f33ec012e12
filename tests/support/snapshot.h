/* Compares a screen with tests/tui/screens/NAME-COLUMNSxROWS.txt. */
#ifndef SUPPORT_SNAPSHOT_H
#define SUPPORT_SNAPSHOT_H

#include "support/pty.h"

/* Waits until the screen equals the file. With FOURINAROW_UPDATE_SCREENS=1 it writes the file
 * instead, once `landmark` is shown: read the difference before committing it. */
void snapshot_expect(struct pty *pty, const char *name, const char *landmark);

#endif
