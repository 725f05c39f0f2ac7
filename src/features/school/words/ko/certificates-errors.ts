export const certificatesRefusal = {
  noCertificate: '이 결과에는 서명된 인증서가 없습니다. 승인된 인증 시험 합격에만 발급됩니다.',
  unknownCertificate: '이 학교는 이 번호의 인증서를 발급한 적이 없습니다.',
  signingKeyDamaged: '학교의 서명 키가 손상되었습니다. 학교 운영자가 백업에서 복원해야 합니다.',
};
