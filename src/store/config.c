/* The settings file on disk. */
#include "store/config.h"

#include "formats/settings_text.h"
#include "os/files.h"
#include "voice/speech.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { CONFIG_SIZE_LIMIT = 64 * 1024 };

static struct path config_path(void)
{
    const struct path folder = files_config_folder();
    return path_join(&folder, "config");
}

static void add_problem(struct settings_report *report, struct phrase problem)
{
    if (report->problem_count < SETTINGS_MAX_PROBLEMS)
        report->problems[report->problem_count] = problem;
    report->problem_count++;
}

struct phrase config_load(struct settings *settings)
{
    const struct path path = config_path();
    struct file_text file;
    struct settings_report report;
    const int error = files_read(&path, CONFIG_SIZE_LIMIT, &file);
    settings_parse(file_span(&file), settings, &report);
    free(file.bytes);
    if (error != 0 && error != ENOENT && error != ENOTDIR)
        add_problem(&report, phrase_of("not read: %s", files_problem(error)));
    const char *problem =
        settings->audio_command[0] ? speech_command_problem(settings->audio_command) : NULL;
    if (problem) {
        add_problem(&report, phrase_of("audio-command: %s", problem));
        settings->audio_command[0] = '\0';
    }

    for (int i = 0; i < report.problem_count && i < SETTINGS_MAX_PROBLEMS; i++)
        (void)fprintf(stderr, "fourinarow: %s, %s\n", path_printable(&path).text,
                      report.problems[i].text);
    struct phrase summary = {""};
    if (report.problem_count > 0)
        summary = phrase_of("Settings file, %s", report.problems[0].text);
    if (report.problem_count > 1)
        phrase_add(&summary, " (and %d more)", report.problem_count - 1);
    return summary;
}

/* Returns the problem, or NULL. */
static const char *rewrite(const struct path *path, struct span old, enum setting setting,
                           int choice)
{
    struct settings unused = settings_default();
    struct settings_report report;
    settings_parse(old, &unused, &report);
    if (report.is_newer)
        return "The file is from a newer version";
    size_t length;
    char *text = settings_rewrite(old, setting, choice, &length);
    const int error = text ? files_replace(path, (struct span){text, length}) : ENOMEM;
    free(text);
    return error == 0 ? NULL : files_problem(error);
}

struct phrase config_store(enum setting setting, int choice)
{
    const struct path folder = files_config_folder();
    const struct path path = config_path();
    int error = files_make_folder(&folder);
    if (error != 0)
        return phrase_of("%s", files_problem(error));

    const int lock = files_lock_folder(&folder);
    struct file_text file;
    error = files_read(&path, CONFIG_SIZE_LIMIT, &file);
    const char *problem = error == 0 || error == ENOENT
                              ? rewrite(&path, file_span(&file), setting, choice)
                              : files_problem(error);
    free(file.bytes);
    files_unlock(lock);
    return phrase_of("%s", problem ? problem : "");
}
