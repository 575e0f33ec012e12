/* What makes the game fit to be an sshd forced command. */
#ifndef OS_KIOSK_H
#define OS_KIOSK_H

enum { KIOSK_IDLE_SECONDS = 900, KIOSK_TABLE_MIB = 16, KIOSK_MATCHES = 500 /* saved in one run */ };

/* Disarms what a guest can set in the environment. Call it before anything reads that. */
void kiosk_confine(void);

#endif
