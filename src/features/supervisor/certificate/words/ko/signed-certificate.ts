export const signedCertificate = {
  save: '서명된 파일 저장',
  issued: '발급 및 전자 서명: {{school}}',
  issued_unnamed: '학교가 발급하고 전자 서명했습니다',
  scan: '코드를 스캔하거나 아래 주소를 열면 오늘 유효한지 알 수 있습니다.',
  proctored: '감독: 감독자 앞에서 응시',
  attachment: '서명된 인증서',
  proves:
    '학교가 이 PDF와 첨부 파일에 서명했으므로, 위조하거나 고치면 드러납니다. 서명은 누가 기기를 들었는지, 도움을 받지 않았는지는 증명하지 못합니다.',
};
