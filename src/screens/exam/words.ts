import { addWords } from '../../text';
import { certifyRefusal } from '../../text/en/certify-refusal';
import { exam } from '../../text/en/exam';

addWords('exam', exam);
addWords('refusal', certifyRefusal, 'certify-refusal');
