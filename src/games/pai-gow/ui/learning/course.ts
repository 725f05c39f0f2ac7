import '../../shift/words/en/course';
import '../../words/en/chip-course';
import '../../words/en/side-bet-lessons';
import '../../words/en';

export { course } from '../../shift/course/course';
