const TIME_AT_END =
  / (?:(?:at|on|by|for|from|until) )(?:(?:about|around|over) )?(?:\d+:\d\d.*|\d+ (?:second|minute|hour|day|week)s?|\d+ [A-Z][a-z]+(?: \d{4})?)$/;

/** A phrase without the time that ends it, by which the encoder would otherwise compare it. */
export const withoutTime = (phrase: string): string => phrase.replace(TIME_AT_END, "");
