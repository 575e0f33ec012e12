/* Dates, written as in 20261225. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

/* Each day has the next number. Years begin in March here, so that the leap day comes last. */
static inline int date_day(int date)
{
    const int month = (date / 100 % 100 + 9) % 12, year = date / 10000 - month / 10;
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + date % 100;
}

#endif
