/** What one piece of practice is. `lesson` and `drill` mean one exercise of them. */
export type WorkKind = 'lesson' | 'drill' | 'round' | 'shift' | 'mock';
