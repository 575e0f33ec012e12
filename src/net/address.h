/* Where a friend on another machine finds this one. */
#ifndef NET_ADDRESS_H
#define NET_ADDRESS_H

struct address {
    char text[320];
};

/* ACCOUNT@HOST, as ssh takes it. Empty if either is unknown, or would not be safe to paste into a
 * shell. It asks no name server, but the account's lookup may be slow. */
struct address address_here(void);

#endif
