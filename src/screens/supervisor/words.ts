import { addWords } from '../../text';
import { certifyRefusal } from '../../text/en/certify-refusal';
import { supervisor } from '../../text/en/supervisor';

addWords('supervisor', supervisor);
addWords('refusal', certifyRefusal, 'certify-refusal');
