/* Plays a wave through a command, or in the system's own way. */
#include "voice/helper/wave.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __FreeBSD__
#include <sys/ioctl.h>
#include <sys/soundcard.h>
#endif

static void put_little_endian(FILE *out, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        fputc((int)(value >> (8 * i) & 0xff), out);
}

/* The sizes are known beforehand, so it can go down a pipe. Closes `fd`. */
static bool write_wav(int fd, const struct wave *wave)
{
    FILE *out = fdopen(fd, "wb");
    if (!out) {
        close(fd);
        return false;
    }
    const uint32_t rate = (uint32_t)wave->rate, samples = (uint32_t)wave->length;
    fputs("RIFF", out);
    put_little_endian(out, 36 + 2 * samples, 4);
    fputs("WAVEfmt ", out);
    put_little_endian(out, 16, 4); /* the size of this chunk */
    put_little_endian(out, 1, 2);  /* PCM */
    put_little_endian(out, 1, 2);  /* channels */
    put_little_endian(out, rate, 4);
    put_little_endian(out, 2 * rate, 4); /* bytes a second */
    put_little_endian(out, 2, 2);        /* bytes a frame */
    put_little_endian(out, 16, 2);       /* bits a sample */
    fputs("data", out);
    put_little_endian(out, 2 * samples, 4);
    for (uint32_t i = 0; i < samples; i++)
        put_little_endian(out, (uint16_t)wave->samples[i], 2);
    return fclose(out) == 0;
}

_Noreturn static void become(char *const command[])
{
    execvp(command[0], command);
    perror(command[0]);
    _exit(EXIT_FAILURE);
}

static enum helper_status verdict_of(pid_t player)
{
    int status = 0;
    return player > 0 && waitpid(player, &status, 0) == player && status == 0 ? HELPER_DONE
                                                                              : HELPER_FAILED;
}

enum helper_status wave_play_through(char *const command[], const struct wave *wave)
{
    int ends[2];
    if (pipe(ends) != 0)
        return HELPER_FAILED;
    const pid_t player = fork();
    if (player == 0) {
        dup2(ends[0], STDIN_FILENO);
        close(ends[0]);
        close(ends[1]);
        become(command);
    }
    close(ends[0]);

    /* A player may stop reading early; its exit status is the verdict. */
    signal(SIGPIPE, SIG_IGN);
    (void)write_wav(ends[1], wave);
    return verdict_of(player);
}

#if defined __APPLE__

/* afplay reads no pipe. The file is named for the game's process, so that what a hushed helper
 * leaves behind is replaced by the next. */
enum helper_status wave_play_on_speakers(const struct wave *wave)
{
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/" SPEECH_HELPER_NAME "-%ld.wav",
                 folder && folder[0] == '/' ? folder : "/tmp", (long)getppid()) >= PATH_MAX)
        return HELPER_FAILED;
    (void)unlink(path);
    const int fd = open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (fd < 0)
        return HELPER_FAILED;
    const pid_t player = write_wav(fd, wave) ? fork() : -1;
    if (player == 0)
        become((char *const[]){"afplay", path, NULL});
    const enum helper_status status = verdict_of(player);
    (void)unlink(path);
    return status;
}

#elif defined __FreeBSD__

/* Closing the device waits until all is played. */
enum helper_status wave_play_on_speakers(const struct wave *wave)
{
    const int fd = open("/dev/dsp", O_WRONLY);
    if (fd < 0)
        return HELPER_FAILED;
    const size_t size = (size_t)wave->length * sizeof *wave->samples;
    const bool played = ioctl(fd, SNDCTL_DSP_SETFMT, &(int){AFMT_S16_NE}) == 0 &&
                        ioctl(fd, SNDCTL_DSP_CHANNELS, &(int){1}) == 0 &&
                        ioctl(fd, SNDCTL_DSP_SPEED, &(int){wave->rate}) == 0 &&
                        write(fd, wave->samples, size) == (ssize_t)size;
    close(fd);
    return played ? HELPER_DONE : HELPER_FAILED;
}

#else

enum helper_status wave_play_on_speakers(const struct wave *wave)
{
    return wave_play_by_flite(wave);
}

#endif
