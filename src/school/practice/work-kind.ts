/** What one piece of practice is. `lesson` and `drill` mean one exercise of them. */
export type WorkKind = 'lesson' | 'question' | 'drill' | 'round' | 'shift' | 'mock';
