import { addWords } from '../../text';
import { certifyRefusal } from '../../text/en/certify-refusal';
import { records } from '../../text/en/records';
import { supervisor } from '../../text/en/supervisor';

addWords('supervisor', supervisor);
addWords('records', records);
addWords('refusal', certifyRefusal, 'certify-refusal');
