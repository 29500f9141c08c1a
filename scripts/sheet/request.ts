/** The command's options, as they were typed. */
export type Request = Partial<
  Record<'stage' | 'section' | 'attack' | 'difficulty' | 'ship' | 'pilot' | 'frames' | 'columns' | 'scale', string> &
    Record<'bosses' | 'art', boolean>
> & { readonly type: string };
