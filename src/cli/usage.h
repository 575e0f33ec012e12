/* What `--help` prints. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

void usage_print(void);

#endif
